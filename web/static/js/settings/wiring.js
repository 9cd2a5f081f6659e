// Has the box try a kind of screen, or test its wiring.
import { ask } from "../lib/api.js";
import { all } from "../lib/dom.js";
import { change } from "../lib/sending.js";
import { askTheBox } from "./holding.js";

for (const button of all("[data-screen]")) {
  button.addEventListener("click", async () => {
    if (await askTheBox("screen", { kind: button.dataset.screen })) location.reload();
  });
}
// The first page shows the box's notices, and so what the test finds.
document.getElementById("test-wiring")?.addEventListener("click", () =>
  change(() => ask("wiring", {}), () => location.assign("/")));
