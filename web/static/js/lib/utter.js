/**
 * A newer sentence cuts an older one off.
 * @param {string} text
 * @param {string} lang
 */
export function utter(text, lang) {
  window.speechSynthesis?.cancel();
  window.speechSynthesis?.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang }));
}
