// The keypad that gives a player any number of points.
import { $, html, put, symbol } from "../lib/dom.js";
import { digitOf } from "../lib/keyboard.js";
import { closeSheets, openSheet } from "../lib/sheets.js";
import { doubtAbout } from "./point-taps.js";
import { say } from "../lib/words.js";

const MOST_DIGITS = 6;

/**
 * @param {number} seat
 * @param {import("../lib/state.js").Send} send
 * @param {() => import("../lib/state.js").State} latest
 */
export function askPoints(seat, send, latest) {
  const { match } = latest();
  if (!match) return;
  const { name } = match.players[seat];
  let digits = "";
  let isNegative = false;

  /**
   * A refusal stays in the sheet, under what was typed.
   * @param {string} route
   * @param {Record<string, unknown>} body
   */
  async function submit(route, body) {
    const complain = (/** @type {string} */ error) => put($("points-error"), error);
    if (latest().match?.id !== match?.id) complain(say("Another game is on the table now."));
    else if ((await send(route, { seat, ...body }, complain)).data) closeSheets();
  }

  function add() {
    const points = Number(digits || 1) * (isNegative ? -1 : 1);
    const doubt = digits.includes(".") ? say("Points are whole numbers.") : doubtAbout(seat, points, name);
    if (doubt) put($("points-error"), doubt);
    else submit("points", { points });
  }

  /** @param {string} [key] */
  function press(key = "") {
    if (key === "Enter") add();
    else if (key === "Backspace") digits = digits.slice(0, -1);
    else if (key === "−") isNegative = !isNegative;
    else if (key) digits = (digits + key).replace(/^0+(?=\d)/, "").slice(0, MOST_DIGITS);
    put($("points-typed"), isNegative ? "−" : "+", digits || html("span", {}, "1"));
  }

  $("keypad").onclick = ({ target }) => press(/** @type {Element} */ (target).closest("button")?.dataset.key);
  $("points").onkeydown = (event) => {
    const key = digitOf(event) || { "-": "−", ".": ".", ",": ".", Backspace: "Backspace" }[event.key];
    if (!key) return;
    event.preventDefault();
    $("keypad").querySelector("button.primary")?.closest("button")?.focus(); // so that Enter adds it
    press(key);
  };
  $("their-turn").onclick = () => submit("turn", {});
  $("their-turn").hidden = seat === match.turn;
  put($("their-turn"), say("It is {player}'s turn", { player: name }));
  put($("points-for"), symbol(seat), html("bdi", {}, name));
  put($("points-error"));
  press();
  openSheet("points");
}
