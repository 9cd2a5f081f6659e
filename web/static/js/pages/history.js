import { ask } from "../lib/api.js";
import { all } from "../lib/dom.js";
import "../lib/downloads.js";
import { change, thisPage } from "../lib/sending.js";
import "../lib/times.js";

async function resume(match) {
  const now = await ask("state");
  const done = now.error || (now.data.match?.id === match && !now.data.spinner);
  return done ? now : ask("resume", { revision: now.data.revision, match });
}

for (const button of all("[data-resume]")) {
  button.addEventListener("click", () => change(() => resume(Number(button.dataset.resume)), () => location.assign("/")));
}

for (const button of all("[data-hide], [data-show]")) {
  const { hide, show } = button.dataset;
  button.addEventListener("click", () => change(() => ask("hide", { match: Number(hide ?? show), hidden: Boolean(hide) }), thisPage));
}

addEventListener("pageshow", (event) => event.persisted && location.reload());
