// Plays in the browser whatever the virtual box has just played on its buzzer, or said.
import { ask } from "../lib/api.js";
import { $ } from "../lib/dom.js";
import { play } from "../lib/sound.js";
import { hush, utter } from "../lib/utter.js";

const RESTING_MS = 500;

/**
 * @param {string} route
 * @param {string} list The field of its answer that holds the latest, numbered.
 * @param {number} everyMs
 * @param {(item: any) => void} sound
 */
async function listenTo(route, list, everyMs, sound) {
  /** @type {number | null} The latest one's number. What sounded while nobody listened stays unplayed. */
  let heard = null;
  for (;;) {
    const listening = !document.hidden && $("sound").matches('[aria-pressed="true"], .needs-a-tap');
    /** @type {{number: number}[] | undefined} */
    const items = listening ? (await ask(route)).data?.[list] : undefined;
    for (const item of items ?? []) if (heard !== null && item.number > heard) sound(item);
    heard = items ? (items.at(-1)?.number ?? 0) : null;
    await new Promise((resolve) => setTimeout(resolve, items ? everyMs : RESTING_MS));
  }
}

/** @param {number} everyMs */
export function followTheBuzzer(everyMs) {
  for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, hush);
  listenTo("panel/cues", "cues", everyMs, ({ cue }) => play(cue, cue === "tick" ? 0 : undefined));
  listenTo("panel/speech", "said", 3 * everyMs, ({ text, language }) => utter(text, language));
}
