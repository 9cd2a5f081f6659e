// Plays the buzzer's tunes, once the page's sound button is on. The button carries the notes.
import { $, remembered } from "./dom.js";

const VOLUME = 0.2;
const button = $("sound");
/** @type {Record<string, [pitch: number, ms: number][]>} */
const tunes = JSON.parse(button.dataset.tunes ?? "{}");
const wanted = remembered("localStorage", `sound ${button.dataset.page}`);
/** @type {AudioContext | undefined} */
let audio;
let on = false;
let quietAt = 0;

/**
 * Tunes follow one another, as on the buzzer. One with a time of its own sounds just then.
 * @param {string} cue
 * @param {number} [inSeconds]
 */
export function play(cue, inSeconds) {
  if (!on || !audio) return;
  let at = audio.currentTime + (inSeconds ?? 0);
  if (inSeconds === undefined) at = Math.max(at, quietAt);
  if (at > audio.currentTime + 2) return;
  for (const [pitch, ms] of tunes[cue] ?? []) {
    const end = at + ms / 1000;
    if (pitch) {
      const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
      const loudness = new GainNode(audio, { gain: VOLUME });
      loudness.gain.setTargetAtTime(0, end, 0.01); // a sudden stop would click
      tone.connect(loudness).connect(audio.destination);
      tone.start(at);
      tone.stop(end + 0.05);
    }
    at = end;
  }
  if (inSeconds === undefined) quietAt = at;
}

// A browser makes no sound until the page has had a tap or a key, and the button shows that.
function show() {
  button.setAttribute("aria-pressed", String(on && audio !== undefined));
  button.classList.toggle("needs-a-tap", on && !audio);
}

function wake() {
  // Or an iPhone's silent switch would mute it.
  if (on) Object.assign(/** @type {any} */ (navigator).audioSession ?? {}, { type: "playback" });
  if (on) (audio ??= new AudioContext()).resume();
  show();
}

on = wanted.get() ?? button.getAttribute("aria-pressed") === "true";
show();
button.addEventListener("click", () => {
  on = !(on && audio);
  wanted.set(on);
  wake();
  play("good");
});
for (const kind of ["pointerup", "keydown"]) {
  addEventListener(kind, ({ target }) => button.contains(/** @type {Node} */ (target)) || wake(), true);
}
