// Holds off a tap that was meant for the screen before: a double tap, or a second parent's of one event.
import { $, all, pace, toast } from "../lib/dom.js";
import { say } from "../lib/words.js";

/** @type {Set<{what: string | null, places: DOMRect[], why: string, spun: boolean}>} What others have just entered. */
const entered = new Set();
/** @type {{timer: number, why: string} | null} */
let hold = null;
let sending = false;

export const isSpinning = () => document.body.classList.contains("spinning-now");
export const isSending = () => sending;
const isBusy = () => sending || Boolean(hold) || isSpinning();

export function markBusy() {
  for (const button of all(":is(#choices, #aside, #claim, #players) :is(a, button):not(.point), #undo")) button.setAttribute("aria-disabled", String(isBusy()));
}

/**
 * @param {number} ms
 * @param {string} [why]
 */
function holdOff(ms, why = "") {
  clearTimeout(hold?.timer);
  const timer = setTimeout(() => {
    hold = null;
    markBusy();
  }, ms);
  hold = { timer, why };
  markBusy();
}

/**
 * Takes each state as it arrives, while the screen still shows the one before.
 * @param {import("../lib/state.js").State} state
 * @param {import("../lib/state.js").State} before
 * @param {boolean} isMine It was this phone's change, whose answer was lost.
 */
export function noteChange(state, before, isMine) {
  const { match, undone, fresh_spin: spun } = state;
  const moved = state.step !== before.step;
  const isOver = moved && Boolean(match?.winners);
  if (sending && (moved || !state.spinner !== !before.spinner)) holdOff(isOver ? pace.afterTheFinish : pace.doubleTap);
  if (sending || !moved || !match) return;
  const step = undone ? say("Undone: {step}", { step: undone }) : (match.undo ?? say("New game"));
  const why = isMine
    ? say("Your tap did count. There is no need to tap again.")
    : say("Someone else was quicker: “{step}”. Your tap did not count. Tap again if it is something new.", { step });
  const what = undone ? "undo" : match.choice;
  // The same answer may by now have another button in its place. The box's own spin had no button.
  const tapped = what ? all("[data-choice]").filter((button) => button.dataset.choice === what) : all("#aside button, .out button, .over #choices button");
  for (const one of entered) if (one.spun) entered.delete(one); // that spin has been seen and answered
  const note = { what, why, spun, places: spun && !state.key ? [] : tapped.map((button) => button.getBoundingClientRect()) };
  entered.add(note);
  if (before.redo && !undone) entered.add({ ...note, what: "redo" });
  setTimeout(() => entered.forEach((one) => one.places === note.places && entered.delete(one)), pace.sameEvent);
  if (!spun) holdOff(isOver ? pace.afterTheFinish : pace.sameTurn, why);
}

/**
 * @param {MouseEvent | undefined} tap
 * @param {string} [what]
 */
function repeated(tap, what) {
  const isPointed = tap?.detail || tap?.type === "pointerup";
  const covers = (/** @type {DOMRect} */ { left, right, top, bottom }) => tap && isPointed && tap.x >= left && tap.x <= right && tap.y >= top && tap.y <= bottom;
  return [...entered].find((one) => one.what === what || one.places.some(covers));
}

// The button that a second parent was aiming at may have given way to the wheel, or to nothing.
export const isRepeat = (/** @type {MouseEvent} */ tap) => Boolean(repeated(tap)) && !mayCount("", tap);
$("table").addEventListener("click", (tap) => /** @type {Element} */ (tap.target).closest("a, button") || isRepeat(tap));

/**
 * Whether a tap may count. A parent who has been told of a repeat is believed the next time.
 * @param {string} what
 * @param {MouseEvent} [tap]
 */
export function mayCount(what, tap) {
  const repeat = repeated(tap, what);
  const why = repeat?.why ?? hold?.why;
  if (why) toast(why);
  if (repeat) {
    entered.clear();
    holdOff(pace.doubleTap, why);
  }
  return !isBusy();
}

/**
 * Keeps the page busy until a change has been answered, and its state taken.
 * @template T
 * @param {() => Promise<T>} change
 */
export async function whileSending(change) {
  if (sending) return null;
  sending = true;
  $("toast").textContent = "";
  markBusy();
  const answer = await change();
  sending = false;
  markBusy();
  return answer;
}
