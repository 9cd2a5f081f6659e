import { ask } from "../lib/api.js";
import { $ } from "../lib/dom.js";
import { change } from "../lib/sending.js";

$("join").addEventListener("submit", (event) => {
  event.preventDefault();
  change(() => ask("join", { code: $("code").value }), () => $("join").dataset.next);
});
