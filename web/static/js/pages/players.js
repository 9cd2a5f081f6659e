// The Players page: each child's name, symbol and spoken name, and who is in the game on the table.
import { ask } from "../lib/api.js";
import { $, all, toast } from "../lib/dom.js";
import { change, thisPage } from "../lib/sending.js";
import { play } from "../lib/sound.js";
import { checkLength } from "../lib/typed-names.js";
import { unlockTheVoice, utter } from "../lib/utter.js";
import { language, say } from "../lib/words.js";

/**
 * Play goes on while this page is open, so the revision is asked for afresh.
 * @param {string} route
 * @param {Record<string, unknown>} body
 */
async function inThisGame(route, body) {
  const now = await ask("state");
  if (now.error) return now;
  if (now.data.match?.id !== Number($("people").dataset.match)) return { error: say("Another game is on the table now.") };
  return ask(route, { revision: now.data.revision, ...body });
}

/**
 * @param {Element | null} form
 * @param {(field: HTMLInputElement, event: SubmitEvent) => void} submit
 */
function onSubmit(form, submit) {
  form?.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(/** @type {HTMLInputElement} */ (form.querySelector("input")), /** @type {SubmitEvent} */ (event));
  });
}

/** @param {HTMLElement} card */
function wire(card) {
  const { name, seat = "" } = card.dataset;

  /** @param {Record<string, string | undefined>} choice */
  async function remember(choice) {
    const { error } = await ask("people", { name, ...choice });
    if (error) toast(error);
    return !error;
  }

  const symbols = all("[data-symbol]", card);
  for (const button of symbols) {
    button.addEventListener("click", async () => {
      play(button.dataset.symbol ?? "");
      if (!(await remember({ symbol: button.dataset.symbol }))) return;
      for (const other of symbols) other.setAttribute("aria-pressed", String(other === button));
    });
  }
  onSubmit(card.querySelector(".saying"), async (field) => {
    unlockTheVoice();
    if (!(await remember({ say_as: field.value }))) return;
    /** @type {{name: string, spoken: string}[]} */
    const people = (await ask("people")).data?.people ?? [];
    utter(people.find((person) => person.name === name)?.spoken ?? "", language);
  });
  onSubmit(card.querySelector(".naming"), (field, { submitter }) => {
    if (!checkLength(field, all(".error", card)[0])) field.focus();
    else if (submitter?.getAttribute("value") === "here") change(() => inThisGame("names", { renamed: { [seat]: field.value } }), thisPage);
    else change(() => ask("respell", { old: name, new: field.value }), thisPage);
  });
  for (const button of all("[data-seating]", card)) {
    button.addEventListener("click", () => change(() => inThisGame("seats", { [String(button.dataset.seating)]: Number(seat) }), () => "/"));
  }
}

all(".person").forEach(wire);
onSubmit($("join"), (field) => change(() => inThisGame("seats", { add: field.value }), () => "/"));
const undo = $("undo-respelling");
undo?.addEventListener("click", () => change(() => ask("respell/undo", { ...undo.dataset }), thisPage));
