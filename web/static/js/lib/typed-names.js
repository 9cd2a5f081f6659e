// Names as they are typed into a form. The box has the last word on each of these questions.
import { sayCount } from "./words.js";

const collator = new Intl.Collator("en", { sensitivity: "accent" });
// The collator would tell apart apostrophes, and the Turkish forms of i.
const plain = (/** @type {string} */ name) => name.trim().replace(/[’‘]/g, "'").replace(/[İı]/g, "i");

/**
 * @param {string} one
 * @param {string} other
 */
export const samePerson = (one, other) => collator.compare(plain(one), plain(other)) === 0;

/**
 * Says, beside a name's field, when the name is too long. Returns whether it fits.
 * @param {HTMLInputElement} field
 * @param {HTMLElement} note
 */
export function checkLength(field, note) {
  const name = field.value.normalize().trim().replace(/\s+/g, " ");
  const over = [...name].length - Number(field.dataset.longest);
  note.textContent = over > 0
    ? sayCount("“{name}” is {count} letter too long.", "“{name}” is {count} letters too long.", over, { name })
    : "";
  field.setAttribute("aria-invalid", String(over > 0));
  return over <= 0;
}
