// The sheets that slide over the table: "Why?", "Are you sure?", and how any of them opens and closes.
import { $, all, pace } from "./dom.js";

let shielding;

// For a moment nothing takes a tap, so that the second half of a double tap lands on nothing.
export function shield() {
  document.body.classList.add("shielded");
  clearTimeout(shielding);
  shielding = setTimeout(() => document.body.classList.remove("shielded"), pace.doubleTap);
}

export function closeSheets() {
  for (const sheet of all("dialog[open]")) {
    sheet.close();
    shield();
  }
}

export function openSheet(id) {
  closeSheets();
  $(id).dispatchEvent(new Event("opening"));
  $(id).showModal();
  shield();
}

export function explain({ question, answer, source }) {
  $("why-question").textContent = question;
  $("why-answer").textContent = answer;
  $("why-source").textContent = source;
  openSheet("why");
}

export function askFirst(question, yes, then) {
  $("confirm-question").textContent = question;
  $("confirm-yes").textContent = yes;
  $("confirm-yes").onclick = () => {
    closeSheets();
    then();
  };
  openSheet("confirm");
}

for (const opener of all("[data-open]:not(#more)")) opener.addEventListener("click", () => openSheet(opener.dataset.open));
for (const sheet of all("dialog")) {
  sheet.addEventListener("click", ({ target }) => {
    if (target === sheet || target.closest("[data-close]")) closeSheets();
  });
  // The Enter that confirms a composed word is the keyboard's. Safari marks it only by its code.
  sheet.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
  });
}
if (document.referrer) shield(); // a form's last button lies where Undo does
