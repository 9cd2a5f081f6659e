// Each child's symbol, and how their name is said. The box answers with the tune and the name.
import { ask } from "../lib/api.js";
import { toast } from "../lib/dom.js";
import { play } from "../lib/sound.js";
import { utter } from "../lib/utter.js";
import { language } from "../lib/words.js";

for (const form of document.querySelectorAll("form")) {
  const field = /** @type {HTMLInputElement} */ (form.elements.namedItem("say_as"));

  /** @param {Record<string, string>} choice */
  async function save(choice) {
    const { error } = await ask("people", { name: form.dataset.name, ...choice });
    if (error) toast(error);
    return !error;
  }

  form.addEventListener("change", ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    if (name !== "symbol") return;
    play(value);
    save({ symbol: value });
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    utter((field.value || field.placeholder).replace(/[^\p{L}\p{N}'’-]/gu, " "), language);
    save({ say_as: field.value });
  });
}
