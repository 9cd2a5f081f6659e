// Has the box say hello, and tells it whether anyone heard.
import { ask } from "../lib/api.js";
import { $, all } from "../lib/dom.js";
import { change, thisPage } from "../lib/sending.js";

document.getElementById("try-speaker")?.addEventListener("click", () =>
  change(() => ask("speaker", {}), () => void ($("heard").hidden = false)));
for (const button of all("#heard button")) {
  const heard = button.getAttribute("value") === "true";
  button.addEventListener("click", () => change(() => ask("speaker", { heard }), thisPage));
}
