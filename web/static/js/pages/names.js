// Merges or respells a name across all games, and takes that back.
import { ask } from "../lib/api.js";
import { $ } from "../lib/dom.js";
import { checkLength } from "../lib/typed-names.js";
import { change, thisPage } from "../lib/sending.js";

const old = /** @type {HTMLSelectElement | null} */ ($("old"));
const field = /** @type {HTMLInputElement} */ ($("spelling"));
const fits = () => checkLength(field, $("too-long"));

old?.form?.addEventListener("input", fits);
old?.form?.addEventListener("submit", (event) => {
  event.preventDefault();
  if (fits()) change(() => ask("respell", { old: old.value, new: field.value }), thisPage);
  else field.focus();
});
const undo = $("undo-respelling");
undo?.addEventListener("click", () => change(() => ask("respell/undo", { ...undo.dataset }), thisPage));
