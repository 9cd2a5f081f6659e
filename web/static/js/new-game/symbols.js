// Which symbol each seat of a new game will get. The box shares them out by the same rule.
import { samePerson } from "../lib/typed-names.js";

/** @param {DOMStringMap} given All the symbols, and the wishes of the people whom the box knows. */
export function symbolChooser(given) {
  const [every, people, wishes] = ["symbols", "people", "wishes"].map((key) => /** @type {string[]} */ (JSON.parse(given[key] ?? "[]")));
  /** @type {[name: string, symbol: string][]} What was chosen on this page, the latest first. */
  const chosen = [];
  const stored = (/** @type {string} */ name, /** @type {number} */ seat) => name.trim() || `Player ${seat + 1}`;

  /** @param {string[]} names */
  const picked = (names) => names.map((name, seat) => chosen.find(([who]) => samePerson(who, stored(name, seat)))?.[1] ?? "");

  /** @param {string[]} names */
  function of(names) {
    const wanted = picked(names).map((symbol, seat) => symbol || wishes[people.findIndex((who) => samePerson(who, stored(names[seat], seat)))]);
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
    const at = every.indexOf(now[seat]);
    chosen.unshift([stored(names[seat], seat), [...every.slice(at), ...every].find((one) => !now.includes(one)) ?? now[seat]]);
  }

  return { of, next, picked };
}
