// The list of players on the new-game page.
import { $, all, put, symbol, wear } from "../lib/dom.js";
import { checkLength, samePerson } from "../lib/typed-names.js";
import { say } from "../lib/words.js";

export const standIn = (seat) => say("Player {number}", { number: seat + 1 });

export function seatList({ fewest, most, onChange, symbols }) {
  const fields = () => all("input", $("seats"));
  const names = () => fields().map((field) => field.value);
  const fits = (field) => checkLength(field, field.parentElement.querySelector(".error"));

  function row(name, seat, count) {
    const element = $("seat").content.firstElementChild.cloneNode(true);
    const [choose, field, up, remove] = all("input, button", element);
    choose.setAttribute("aria-label", say("Another symbol for player {number}", { number: seat + 1 }));
    choose.addEventListener("click", () => {
      symbols.next(names(), seat);
      changed();
    });
    field.value = name;
    field.placeholder = standIn(seat);
    field.setAttribute("aria-label", field.placeholder);
    field.setAttribute("aria-describedby", (element.querySelector(".error").id = `too-long-${seat}`));
    field.enterKeyHint = seat === count - 1 ? "go" : "next";
    field.addEventListener("input", changed);
    field.addEventListener("keydown", (event) => {
      // Safari ends a composition before its Enter arrives, and marks that key with 229.
      if (event.isComposing || event.keyCode === 229) return;
      if (event.key !== "Enter" || seat === count - 1) return;
      event.preventDefault();
      fields()[seat + 1].focus();
    });
    up.setAttribute("aria-label", say("Move player {number} up", { number: seat + 1 }));
    up.disabled = seat === 0;
    up.addEventListener("click", () => {
      const order = names().map((_, index) => index);
      order.splice(seat - 1, 2, seat, seat - 1);
      rearrange(order);
      all("[data-up]", $("seats"))[Math.max(1, seat - 1)].focus();
    });
    remove.setAttribute("aria-label", say("Remove player {number}", { number: seat + 1 }));
    remove.addEventListener("click", () => rearrange(names().map((_, index) => index).filter((index) => index !== seat)));
    return element;
  }

  // `order` lists the old seats in their new order, so that "who starts" can follow its player.
  function rearrange(order) {
    const old = names();
    symbols.rearrange(order);
    show(order.map((seat) => old[seat]), order);
  }

  function show(list, order) {
    while (list.length < fewest) list.push("");
    put($("seats"), list.map((name, seat) => row(name, seat, list.length)));
    changed(null, order);
  }

  function changed(_event, order) {
    const list = names();
    const full = list.length >= most();
    $("add").hidden = full;
    for (const chip of all("[data-recent]")) {
      chip.hidden = list.some((name) => samePerson(name, chip.dataset.recent)) || (full && !list.includes(""));
    }
    fields().forEach(fits);
    wear(symbols.of(list));
    all("[data-symbol]", $("seats")).forEach((button, seat) => put(button, symbol(seat)));
    onChange(list, order);
  }

  $("add").addEventListener("click", () => {
    show([...names(), ""]);
    fields().at(-1).focus();
  });
  for (const chip of all("[data-recent]")) {
    chip.addEventListener("click", () => {
      const list = names();
      list[list.includes("") ? list.indexOf("") : list.length] = chip.dataset.recent;
      show(list);
    });
  }

  function check() {
    const tooLong = fields().find((field) => !fits(field));
    tooLong?.focus();
    return !tooLong;
  }
  return { names, show, check };
}
