/**
 * A newer sentence cuts an older one off.
 * @param {string} text
 * @param {string} lang
 */
export function utter(text, lang) {
  window.speechSynthesis?.cancel();
  window.speechSynthesis?.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang }));
}

export const hush = () => window.speechSynthesis?.cancel();

/** An iPhone is silent after each page load, until it has spoken once inside a tap. */
export const unlockTheVoice = () => window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
