// Where each player starts on the family's mat: chosen on its picture, or from a list.
import { ring } from "../lib/board.js";
import { html, put, svg, symbol, symbolOf } from "../lib/dom.js";
import { samePerson } from "../lib/typed-names.js";
import { say } from "../lib/words.js";

/** @typedef {(number | null)[]} Chosen Each seat's space, or null where nobody has chosen. */

const EDGE = 30;

/**
 * @param {HTMLElement} box
 * @param {() => void} onChange
 */
export function homeChooser(box, onChange) {
  /** @type {string[]} */
  const spaces = JSON.parse(box.dataset.mat ?? "[]");
  /** @type {[string, number][]} */
  const usual = Object.entries(JSON.parse(box.dataset.usual ?? "{}"));
  const starts = spaces.flatMap((space, index) => (space === box.dataset.home ? [index] : []));
  const [picture, list] = box.querySelectorAll("div");
  const hint = html("p", { role: "status" });
  /** @type {Chosen} */
  let chosen = [];
  /** @type {string[]} */
  let names = [];
  /** @type {string[]} */
  let labels = [];
  let choosing = 0;
  let drawn = "";

  // What was chosen here comes first, then each child's usual home, then whichever is free.
  function homes() {
    /** @type {Chosen} */
    const given = names.map(() => null);
    /** @type {((seat: number) => number | null | undefined)[]} */
    const wishes = [
      (seat) => chosen[seat],
      (seat) => usual.find(([name]) => samePerson(name, names[seat]))?.[1],
      () => starts.find((start) => !given.includes(start)),
    ];
    for (const wish of wishes) {
      given.forEach((home, seat) => {
        const wanted = wish(seat) ?? -1;
        if (home === null && starts.includes(wanted) && !given.includes(wanted)) given[seat] = wanted;
      });
    }
    return given;
  }

  /**
   * Whoever had that home gets this player's old one.
   * @param {number} seat
   * @param {number} home
   */
  function give(seat, home) {
    const before = homes();
    chosen = before.map((old, other) => (other === seat ? home : old === home ? before[seat] : old));
    choosing = (seat + 1) % names.length;
    onChange();
  }

  const spaceName = (/** @type {number} */ index) => say("Space {number}", { number: index + 1 });

  function drawPicture() {
    const { cells, width, height } = ring({ spaces, homes: starts });
    const [across, down] = [width + 2 * EDGE, height + 2 * EDGE];
    const tiles = spaces.map((space, index) =>
      svg("use", { href: `#i-space-${space}`, x: cells[index].x - 21, y: cells[index].y - 21, width: 42, height: 42 }));
    const buttons = starts.map((start) => {
      const button = html("button", { type: "button", "aria-label": spaceName(start), click: () => give(choosing, start) });
      button.style.left = `${(100 * (cells[start].x + EDGE)) / across}%`;
      button.style.top = `${(100 * (cells[start].y + EDGE)) / down}%`;
      return button;
    });
    put(picture, svg("svg", { viewBox: [-EDGE, -EDGE, across, down].join(" "), "aria-hidden": true }, tiles), buttons, hint);
  }

  function drawList() {
    put(list, labels.map((label, seat) => {
      /** @type {HTMLSelectElement} */
      const field = html("select", { change: () => give(seat, Number(field.value)) },
        starts.map((start) => html("option", { value: start }, spaceName(start))));
      return html("label", { class: "field" }, html("span", {}, symbol(seat), " ", html("bdi", {}, label)), field);
    }));
  }

  /**
   * @param {string[]} typed
   * @param {string[]} shown The same, with a stand-in for each blank.
   * @param {number[] | null} [order] The old seats, if they have just been rearranged.
   */
  function show(typed, shown, order) {
    if (order) chosen = order.map((seat) => chosen[seat] ?? null);
    [names, labels] = [typed, shown];
    choosing %= names.length;
    const listed = JSON.stringify(labels.map((label, seat) => [label, symbolOf(seat)]));
    if (drawn !== listed) drawList();
    drawn = listed;
    const now = homes();
    list.querySelectorAll("select").forEach((field, seat) => (field.value = String(now[seat])));
    picture.querySelectorAll("button").forEach((button, index) => {
      const seat = now.indexOf(starts[index]);
      put(button, seat >= 0 && symbol(seat), starts[index] + 1);
    });
    put(hint, symbol(choosing), say("Tap where {player} starts.", { player: labels[choosing] }));
  }

  drawPicture();
  return {
    spaces,
    homes,
    show,
    chosen: () => chosen,
    restore: (/** @type {Chosen} */ before) => (chosen = before),
  };
}
