// Sets the language of the box's own screen.
import { ask } from "../lib/api.js";
import { change, thisPage } from "../lib/sending.js";

for (const button of document.querySelectorAll("[data-language]")) {
  const language = button.getAttribute("data-language");
  button.addEventListener("click", () => change(() => ask("language", { language }), thisPage));
}
