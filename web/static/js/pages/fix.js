// "Fix something": sends only what was changed, and keeps those edits if play moves on.
import { ask } from "../lib/api.js";
import { $, all } from "../lib/dom.js";
import { anotherGame, offerRemedies, redraw } from "./remedies.js";
import { change } from "../lib/sending.js";
import { say } from "../lib/words.js";

const form = $("fix");
const fields = all("[data-was]", form);
const edited = () => fields.filter((field) => field.value !== field.dataset.was);
let revision = Number(form.dataset.revision);

function mark() {
  for (const field of fields) field.classList.toggle("edited", field.value !== field.dataset.was);
}

// Takes in what was played meanwhile. Resolves to whether that left every edited fact alone.
async function catchUp() {
  const { data } = await ask("facts");
  if (!data) return false;
  if (data.match !== Number(form.dataset.match)) return anotherGame();
  revision = data.revision;
  const mine = edited();
  let untouched = true;
  for (const { id, value } of data.facts.filter((fact) => $(fact.id))) {
    const field = $(id);
    const moved = value - field.dataset.was;
    if (!mine.includes(field)) field.value = value;
    else if (moved && Number(field.value) !== value) {
      untouched = false;
      if (field.type === "number") field.value = Math.max(field.min, Number(field.value) + moved);
    }
    field.dataset.was = value;
  }
  mark();
  return untouched;
}

form.addEventListener("input", mark);
form.addEventListener("invalid", ({ target }) => (target.closest("details").open = true), { capture: true });
for (const button of all("[data-step]", form)) {
  button.addEventListener("click", () => {
    button.parentElement.querySelector("input").stepUp(Number(button.dataset.step));
    mark();
  });
}

async function saveEdits() {
  // A value that the box already holds is done, whoever entered it.
  const save = () => (edited().length ? ask("fixes", { revision, changes: Object.fromEntries(edited().map((f) => [f.id, Number(f.value)])) }) : {});
  let answer = await save();
  if (answer.status === 409 && (await catchUp())) answer = await save();
  if (answer.status !== 409) return answer;
  return { error: $("replaced").hidden ? say("Play has changed what you were fixing. Check the marked numbers, and save again.") : say("That fix was not saved.") };
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  change(saveEdits, () => "/");
});
offerRemedies(() => edited().length > 0, catchUp);
// Back and Forward show a page as it was, from memory or from the disk.
const isRevisit = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
addEventListener("pageshow", (event) => (event.persisted || isRevisit) && Promise.all([redraw(), catchUp()]));
