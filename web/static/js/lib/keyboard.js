// What the play page and the virtual box both need to know of the keyboard.
export const SEAT_KEYS = "/*-+";
let hasTabbed = true; // until there is a click, nothing else can have moved the focus

addEventListener("pointerdown", () => (hasTabbed = false), true);
addEventListener("keydown", ({ key }) => (hasTabbed ||= key === "Tab"), true);

// A control that was only clicked keeps the focus too, but Space is not meant for it.
export const tabbedTo = () => (hasTabbed && document.activeElement?.closest("a, button, input, summary")) || null;

/**
 * By its place, so that Num Lock and a French keyboard's top row make no difference.
 * @param {KeyboardEvent} event
 */
export function digitOf({ code, key, shiftKey }) {
  if (/^\d$/.test(key)) return key;
  return shiftKey && SEAT_KEYS.includes(key) ? undefined : /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
}
