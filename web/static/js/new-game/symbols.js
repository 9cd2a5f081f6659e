// Which symbol each seat of a new game will get. The box shares them out by the same rule.
import { samePerson } from "../lib/typed-names.js";

/** @param {DOMStringMap} given All the symbols, and the wishes of the people whom the box knows. */
export function symbolChooser(given) {
  const [every, people, wishes] = ["symbols", "people", "wishes"].map((key) => /** @type {string[]} */ (JSON.parse(given[key] ?? "[]")));
  /** @type {string[]} What was chosen on this page, by seat, so that typing a name keeps it. */
  let chosen = [];

  /** @param {string[]} names */
  const picked = (names) => names.map((_, seat) => chosen[seat] ?? "");

  /** @param {string} name */
  function usual(name) {
    const wish = name.trim() && wishes[people.findIndex((who) => samePerson(who, name))];
    return chosen.includes(wish) ? "" : wish;
  }

  /** @param {string[]} names */
  function of(names) {
    const wanted = picked(names).map((symbol, seat) => symbol || usual(names[seat]));
    const result = wanted.map((wish, seat) => (wanted.indexOf(wish) === seat && wish) || "");
    result.forEach((symbol, seat) => (result[seat] = symbol || ([every[seat], ...every].find((one) => !result.includes(one)) ?? "")));
    return result;
  }

  /**
   * @param {string[]} names
   * @param {number} seat
   */
  function next(names, seat) {
    const now = of(names);
    chosen = picked(names);
    chosen[seat] = [...every.slice(every.indexOf(now[seat])), ...every].find((one) => !now.includes(one)) ?? now[seat];
  }

  return {
    of,
    next,
    picked,
    restore: (/** @type {string[]} */ before) => (chosen = before),
    rearrange: (/** @type {number[]} */ order) => (chosen = order.map((seat) => chosen[seat] ?? "")),
  };
}
