import { ask } from "./api.js";
import { all } from "./dom.js";
import { change, thisPage } from "./sending.js";
import { language } from "./words.js";

// The page's language, in the phone's own variety of it: Britain and America order dates differently.
const locale = navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language;
for (const time of all("time")) {
  time.textContent = new Date(time.dataset.at * 1000).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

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
if (navigator.standalone) for (const link of all("[data-download]")) link.target = "_blank";

addEventListener("pageshow", (event) => event.persisted && location.reload());
