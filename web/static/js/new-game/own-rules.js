// The new-game form's fields for a game whose rules the family writes, and their shelf.
import { ask } from "../lib/api.js";
import { $, all, toast } from "../lib/dom.js";
import { samePerson } from "../lib/typed-names.js";

/** @typedef {{title: string, faces: number | string[], dice: number, wins: string, target: number | null}} Rules */

const [title, spinner, faces, words, wins, target] = /** @type {HTMLInputElement[]} */ (all("[data-own]"));
const shelved = () => all("[data-shelved]").find((chip) => samePerson(chip.innerText, title.value));

/** @param {string} [json] */
function fill(json = "") {
  const rules = /** @type {Rules} */ (JSON.parse(json));
  title.value = rules.title;
  spinner.value = Array.isArray(rules.faces) ? "words" : rules.faces ? String(rules.dice) : "none";
  faces.value = String(Number(rules.faces) || 6);
  words.value = Array.isArray(rules.faces) ? rules.faces.join(", ") : "";
  wins.value = rules.wins;
  target.value = String(rules.target ?? "");
}

/** @returns {Rules} */
export const ownRules = () => ({
  title: title.value,
  faces: spinner.value === "words" ? words.value.replace(/[,\s]+$/, "").split(/[,，、]/) : spinner.value === "none" ? 0 : Number(faces.value),
  dice: Number(spinner.value) || 1,
  wins: wins.value,
  target: target.disabled || !target.value ? null : Number(target.value),
});

// A field that is out of sight is switched off, or a wrong value in it would stop the form unseen.
export function showOwnRules() {
  const isChosen = !$("own-rules").closest("[hidden]");
  for (const [field, isAsked] of new Map([[faces, Number(spinner.value) > 0], [words, spinner.value === "words"], [target, wins.value !== "named"]])) {
    field.disabled = !(isChosen && isAsked);
    field.parentElement?.toggleAttribute("hidden", field.disabled);
  }
  for (const chip of all("[data-shelved]")) chip.setAttribute("aria-pressed", String(chip === shelved()));
  $("unshelve").hidden = !shelved();
  $("shelf-hint").hidden = !$("unshelve").hidden;
}

fill($("own-rules").dataset.usual);
for (const chip of all("[data-shelved]")) {
  chip.addEventListener("click", () => {
    fill(chip.dataset.shelved);
    wins.dispatchEvent(new Event("change", { bubbles: true }));
  });
}
$("unshelve").addEventListener("click", async () => {
  const { error } = await ask("shelf", { remove: title.value });
  if (error) return toast(error);
  shelved()?.remove();
  title.value = ""; // or Start would put it back
  wins.dispatchEvent(new Event("change", { bubbles: true }));
});
