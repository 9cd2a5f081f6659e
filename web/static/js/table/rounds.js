// The sheet of rounds, on a phone and on the TV.
import { $, html, put, symbol } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { signed } from "./players.js";

/**
 * On a phone, each cell is a button that names its round and its seat.
 * @param {import("../lib/state.js").Match} match
 */
export function drawRounds({ players, rounds }) {
  const mayMend = document.body.classList.contains("play");
  /**
   * @param {number | null} points
   * @param {number} round
   * @param {number} seat
   */
  function cell(points, round, seat) {
    const text = points === null ? "–" : signed(points);
    const label = say("Round {number}, {player}: {points}", { number: round, player: players[seat].name, points: text });
    return html("td", {}, mayMend ? html("button", { "data-round": round, "data-cell": seat, "aria-label": label }, text) : text);
  }
  const heads = players.map(({ name }, seat) => html("th", { scope: "col" }, symbol(seat), html("bdi", { class: "unseen" }, name)));
  const rows = rounds.map((round, index) =>
    html("tr", {}, html("th", { scope: "row" }, index + 1), round.map((points, seat) => cell(points, index + 1, seat))));
  put($("rounds"), html("table", {},
    html("thead", {}, html("tr", {}, html("th", { scope: "col" }, html("span", { class: "unseen" }, say("Round"))), heads)),
    html("tbody", {}, rows)));
  $("rounds").scrollTop = $("rounds").scrollHeight;
}
