// The everyday settings. Each form shows only what the box has confirmed.
import { all } from "../lib/dom.js";
import "../lib/downloads.js";
import { askTheBox, keepWaiting, maySendAPassword } from "./holding.js";
import "./restore.js";
import "./speaker.js";
import "./wiring.js";
import "./wifi.js";

/**
 * @param {Record<string, unknown>} changes
 * @param {HTMLFormElement} [form]
 */
async function save(changes, form) {
  if (changes["hotspot.password"] && !(await maySendAPassword())) return;
  if (await askTheBox("settings", { changes })) return location.reload();
  for (const list of form?.querySelectorAll("select") ?? []) {
    list.selectedIndex = [...list.options].findIndex((option) => option.defaultSelected);
  }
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

document.getElementById("new-code")?.addEventListener("click", () => save({ "web.table_code": true }));
keepWaiting();
