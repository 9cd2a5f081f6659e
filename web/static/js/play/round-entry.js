// Takes a whole round on one screen, or mends an earlier one.
import { $, all, html, put, symbol, toast } from "../lib/dom.js";
import { closeSheets, openSheet } from "../lib/sheets.js";
import { say } from "../lib/words.js";

/**
 * @param {string} name
 * @param {number} seat
 * @param {number | null | undefined} points Null for a player who sits it out.
 */
function row(name, seat, points) {
  const field = /** @type {HTMLInputElement} */ (html("input", { inputmode: "numeric", enterkeyhint: "next", autocomplete: "off", "aria-label": name, value: points }));
  const away = html("button", { type: "button", "aria-label": say("{player} sits this round out", { player: name }), click: () => sitOut(!field.disabled) }, "zZ");
  /** @param {boolean} isOut */
  function sitOut(isOut) {
    field.disabled = isOut;
    away.setAttribute("aria-pressed", String(isOut));
  }
  // An iPhone's number keyboard has no minus.
  function turnTheSign() {
    field.value = /^[-−]/.test(field.value) ? field.value.slice(1) : `−${field.value}`;
    field.focus();
  }
  sitOut(points === null);
  return html("div", { class: "round-row" }, symbol(seat), html("bdi", {}, name), field,
    html("button", { type: "button", "aria-label": say("Minus for {player}", { player: name }), click: turnTheSign }, "±"), away);
}

/**
 * @param {import("../lib/state.js").Send} send
 * @param {() => import("../lib/state.js").State} latest
 * @param {number} [number] Left out for the next round.
 * @param {number} [seat] Whose field is first.
 */
export function askForARound(send, latest, number, seat) {
  const { match } = latest();
  if (!match) return;
  const round = number ?? match.rounds.length + 1;
  let seen = match.rounds[round - 1];
  put($("round-title"), say("Round {number}", { number: round }));
  put($("round-rows"), match.players.map(({ name, out }, place) => row(name, place, seen || !out ? seen?.[place] : null)));
  const fields = /** @type {HTMLInputElement[]} */ (all("input", $("round-rows")));
  const complain = (error = "") => put($("round-error"), error);
  const typed = (/** @type {HTMLInputElement} */ field) => field.value.trim().replace(/^[−–]/, "-");
  const isWrong = (/** @type {HTMLInputElement} */ field) => !field.disabled && !/^[-+]?\d{1,6}$/.test(typed(field));

  async function save() {
    const points = fields.map((field) => (field.disabled ? null : Number(typed(field))));
    const now = latest().match;
    if (now?.id !== match?.id) return complain(say("Another game is on the table now."));
    const stored = now?.rounds[round - 1];
    if (String(stored) === String(points)) {
      if (!seen) toast(say("Someone else has entered this round already."));
      return closeSheets();
    }
    if (String(stored) !== String(seen)) {
      seen = /** @type {(number | null)[]} */ (stored);
      return complain(say("Someone else has entered other points for this round. Save again to replace them."));
    }
    if ((await send("rounds", { points, round }, complain)).data) closeSheets();
  }

  // Enter, and the one button, go on to the next empty field. With none left, they save.
  $("round-form").onsubmit = (event) => {
    event.preventDefault();
    const spoilt = fields.find((field) => isWrong(field) && typed(field));
    complain(spoilt && say("Points are whole numbers."));
    const next = spoilt ?? fields.find(isWrong);
    if (next) next.focus();
    else save();
  };
  $("round-form").oninput = $("round-form").onclick = () =>
    put($("round-next"), fields.some(isWrong) ? say("Next player") : say("Save"));
  put($("round-next"), seen ? say("Save") : say("Next player"));
  complain();
  openSheet("round");
  const first = fields.find((field, place) => !field.disabled && place >= (seat ?? 0));
  first?.focus();
  first?.select();
}
