// The keyboard, laid out as the box's number pad is. Each key presses a button that is on the screen.
import { $, all } from "../lib/dom.js";
import { SEAT_KEYS, digitOf, tabbedTo } from "../lib/keyboard.js";

let typed = "";
/** @type {HTMLElement | undefined} The answer that the digits lead to, until Enter confirms it. */
let picked;

const answers = () => all("#choices button");

/**
 * @param {string} digits
 * @param {HTMLElement} [button]
 */
function pick(digits, button) {
  picked?.classList.remove("picked");
  [typed, picked] = [digits, button];
  picked?.classList.add("picked");
  $("typed").textContent = picked ? `${picked.innerText} ↵` : "";
}

// Nothing that was typed for one question may reach the next.
export const forgetTyping = () => pick("");

/**
 * Where a key can mean several answers, it steps through them, and Enter or a player's key decides.
 * @param {string} digit
 */
function answer(digit) {
  const starting = (/** @type {string} */ digits) => answers().filter((button) => button.dataset.key?.startsWith(digits));
  const digits = starting(typed + digit).length ? typed + digit : digit;
  const hasKeys = answers().some((button) => button.dataset.key);
  const found = hasKeys ? starting(digits) : answers().filter((_, index) => String(index + 1) === digit);
  const exact = hasKeys ? found.filter((button) => button.dataset.key === digits) : found;
  pick(digits, exact[(exact.findIndex((button) => button === picked) + 1) % exact.length]);
  if (found.length === 1) found[0].click();
}

/** @param {number} seat */
function player(seat) {
  const theirs = answers().filter((button) => button.dataset.seat === String(seat));
  const meant = theirs.find((button) => button.dataset.key === typed) ?? theirs.find((button) => button.dataset.choice?.endsWith(`player:${seat}`));
  (meant ?? all(`#players [data-seat="${seat}"]`)[0])?.click();
}

/** @param {() => void} bigButton */
export function onBigButton(bigButton) {
  /** @param {KeyboardEvent} event */
  function meaning(event) {
    const { key } = event;
    const digit = digitOf(event);
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return null;
    if (digit) return document.querySelector(".with-points") ? () => player(Number(digit) - 1) : () => answer(digit);
    if (key === " " || key === "Enter") return picked ? () => picked?.click() : tabbedTo() ? null : bigButton;
    if (key === "Backspace") return picked ? forgetTyping : () => $("undo").click();
    return SEAT_KEYS.includes(key) ? () => player(SEAT_KEYS.indexOf(key)) : null;
  }
  addEventListener("keydown", (event) => {
    const press = meaning(event);
    if (press || (event.repeat && event.key === "Enter")) event.preventDefault();
    if (!event.repeat) press?.();
  });
  // Firefox presses a button as Space rises.
  addEventListener("keyup", (event) => event.key === " " && meaning(event) && event.preventDefault());
}
