// Fix the table: sends only what was changed, and keeps those edits if play moves on.
import { ask } from "../lib/api.js";
import { $, all } from "../lib/dom.js";
import { change } from "../lib/sending.js";
import { say } from "../lib/words.js";

const form = $("fix");
const fields = /** @type {HTMLInputElement[]} */ (all("[data-was]", form));
const edited = () => fields.filter((field) => field.value !== field.dataset.was);
let revision = Number(form.dataset.revision);

function mark() {
  for (const field of fields) field.parentElement?.classList.toggle("edited", edited().includes(field));
  for (const button of all("[data-remedy]")) button.hidden = edited().length > 0;
}

// Takes in what was played meanwhile. Resolves to whether that left every edited fact alone.
async function catchUp() {
  const { data } = await ask("facts");
  if (!data) return false;
  if (data.match !== Number(form.dataset.match)) {
    form.hidden = true;
    $("replaced").hidden = false;
    return false;
  }
  revision = data.revision;
  const mine = edited();
  let isUntouched = true;
  for (const { id, value } of data.facts) {
    const field = fields.find((one) => one.id === id);
    if (!field) continue;
    if (!mine.includes(field)) field.value = value;
    else if (![field.dataset.was, field.value].includes(String(value))) isUntouched = false;
    field.dataset.was = value;
  }
  mark();
  return isUntouched;
}

function movedOn() {
  return { error: form.hidden ? say("That fix was not saved.") : say("Play has moved on. Check the table again, and then save.") };
}

/** @param {boolean} checked */
async function save(checked) {
  /** @returns {Promise<import("../lib/state.js").Answer>} */
  async function send() {
    const changes = Object.fromEntries(edited().map(({ id, value }) => [id, Number(value)]));
    return checked || edited().length ? ask("fixes", { revision, changes, checked }) : {};
  }
  let answer = await send();
  // "All this is right" was said of the table as it was shown, so it is never sent again unseen.
  if (answer.status === 409 && (await catchUp()) && !checked) answer = await send();
  return answer.status === 409 ? movedOn() : answer;
}

/** @param {string | undefined} remedy */
async function apply(remedy) {
  const answer = await ask("remedies", { revision, remedy });
  if (answer.status === 409) await catchUp();
  return answer.status === 409 ? movedOn() : answer;
}

form.addEventListener("input", mark);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  change(() => save(event.submitter?.id === "checked"), () => "/");
});
for (const button of all("[data-remedy]")) button.addEventListener("click", () => change(() => apply(button.dataset.remedy), () => "/"));
$("unlock")?.addEventListener("change", () => $("fixes").toggleAttribute("disabled", !$("unlock").matches(":checked")));

// Back and Forward show a page as it was, from memory or from the disk.
const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
addEventListener("pageshow", (event) => (event.persisted || visit?.type === "back_forward") && catchUp());
