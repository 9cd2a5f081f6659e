// Lets the computer's keyboard press the virtual box's buttons and its number pad.

import { digitOf, tabbedTo } from "../lib/keyboard.js";
/** @type {Record<string, string[]>} Where several are named, the first that this box has. */
const BY_CODE = {
  Space: ["main", "enter"],
  Enter: ["main", "enter"],
  ArrowLeft: ["left"],
  ArrowRight: ["right"],
  Backspace: ["undo", "backspace"],
  NumpadEnter: ["enter", "main"],
  NumpadDecimal: ["dot"],
  NumpadDivide: ["seat0"],
  NumpadMultiply: ["seat1"],
  NumpadSubtract: ["seat2"],
  NumpadAdd: ["seat3"],
};
/** @type {Record<string, string[]>} For a laptop, which has these signs but no pad. */
const BY_SIGN = { "/": ["seat0"], "*": ["seat1"], "-": ["seat2"], "+": ["seat3"], ".": ["dot"], u: ["undo"] };

/** @param {KeyboardEvent} event */
function meanings(event) {
  const focused = tabbedTo();
  if (focused && (event.code === "Enter" || (event.code === "Space" && !focused.matches("a")))) {
    return [focused.getAttribute("data-button") ?? ""];
  }
  const digit = digitOf(event);
  return digit ? [`key${digit}`] : (BY_CODE[event.code] ?? BY_SIGN[event.key] ?? []);
}

/**
 * @param {(name: string) => boolean} isFitted
 * @param {(name: string, down: boolean) => void} drive
 */
export function takeKeys(isFitted, drive) {
  /** @type {Map<string, string>} What each key pressed, since focus or Shift may change before it rises. */
  const held = new Map();

  addEventListener("keydown", (event) => {
    const name = held.get(event.code) ?? meanings(event).find(isFitted);
    if (!name || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (event.repeat) return;
    held.set(event.code, name);
    drive(name, true);
  });
  addEventListener("keyup", (event) => {
    const name = held.get(event.code);
    if (!name) return;
    event.preventDefault();
    held.delete(event.code);
    drive(name, false);
  });
  addEventListener("blur", () => held.clear());
}
