// The everyday settings, and the clock's row under "About this box".
import { ask } from "../lib/api.js";
import { $, all } from "../lib/dom.js";
import "../lib/downloads.js";
import { askTheBox } from "./holding.js";
import "./restore.js";
import { when } from "../lib/times.js";
import "./wifi.js";
import { say } from "../lib/words.js";

const CLOCK_SLACK_SECONDS = 300;

/**
 * @param {Record<string, unknown>} changes
 * @param {HTMLFormElement} form
 */
async function save(changes, form) {
  const code = changes["web.table_code"];
  if (!(await askTheBox("settings", { changes }, "web.table_code" in changes || "hotspot.open" in changes))) return form.classList.contains("typed") || form.reset();
  if (typeof code === "string") await ask("join", { code });
  location.reload();
}

for (const form of /** @type {HTMLFormElement[]} */ (all("form[data-settings]"))) {
  form.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement) save({ [target.name]: JSON.parse(target.value) }, form);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = [...form.querySelectorAll("input")].filter((field) => field.value && field.value !== field.defaultValue);
    if (typed.length) save(Object.fromEntries(typed.map((field) => [field.name, field.value])), form);
  });
  for (const button of all("[data-back-to-file]", form)) {
    button.addEventListener("click", () => save({ [button.dataset.backToFile ?? ""]: null }, form));
  }
}

const boxTime = Number($("clock").dataset.at);
const isRight = Math.abs(boxTime - Date.now() / 1000) < CLOCK_SLACK_SECONDS;
$("clock").textContent = isRight ? say("Works") : say("It says {time}, so games may get wrong dates.", { time: when(boxTime) });
