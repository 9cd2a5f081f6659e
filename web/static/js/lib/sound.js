// Plays the box's own sounds, once the page's sound button is on. They are fetched only then.
import { $, remembered } from "./dom.js";

const LATEST_SECONDS = 2; // a sound that would have to wait longer is dropped
const button = $("sound");
/** @type {Map<string, Promise<AudioBuffer | null>>} */
const sounds = new Map();
const wanted = remembered("localStorage", `sound ${button.dataset.page}`);
/** @type {AudioContext | undefined} */
let audio;
let on = false;
let quietAt = 0;

/**
 * @param {AudioContext} context
 * @param {string} name
 */
function load(context, name) {
  const loading = sounds.get(name) ?? fetch(`/sounds/${name}.wav`)
    .then((answer) => answer.arrayBuffer())
    .then((bytes) => context.decodeAudioData(bytes))
    .catch(() => {
      sounds.delete(name);
      return null;
    });
  sounds.set(name, loading);
  return loading;
}

/** One at a time, so that the box can answer taps meanwhile. */
async function loadAll() {
  for (const name of button.dataset.sounds?.split(" ") ?? []) if (audio) await load(audio, name);
}

/**
 * Sounds follow one another. One with a time of its own sounds just then.
 * @param {string} name
 * @param {number} [inSeconds]
 */
export async function play(name, inSeconds) {
  if (!on || !audio || !button.dataset.sounds?.split(" ").includes(name)) return;
  const wantedAt = audio.currentTime + (inSeconds ?? 0);
  const buffer = await load(audio, name);
  const at = Math.max(wantedAt, audio.currentTime, inSeconds === undefined ? quietAt : 0);
  if (!buffer || at > wantedAt + LATEST_SECONDS) return;
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start(at);
  if (inSeconds === undefined) quietAt = at + buffer.duration;
}

// A browser makes no sound until the page has had a tap or a key, and the button shows that.
function show() {
  button.setAttribute("aria-pressed", String(on && audio !== undefined));
  button.classList.toggle("needs-a-tap", on && !audio);
}

function wake() {
  // Or an iPhone's silent switch would mute it.
  if (on) Object.assign(/** @type {any} */ (navigator).audioSession ?? {}, { type: "playback" });
  if (on && !audio) {
    audio = new AudioContext();
    loadAll();
  }
  if (on) audio?.resume();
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
