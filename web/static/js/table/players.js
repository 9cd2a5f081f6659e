// The players' cards: whose turn it is, the scores, and what each holds.
import { $, html, icon, put, symbol } from "../lib/dom.js";
import { say } from "../lib/words.js";

/** @param {number | null} score */
export const signed = (score) => String(score ?? "").replace("-", "−");

/** @param {import("../lib/state.js").Match} match */
export const seatAsked = ({ prompt, turn }) => (prompt && !prompt.to_anyone ? (prompt.up_next ?? turn) : null);

/**
 * @param {string} picture
 * @param {string} label
 * @param {string | number | false} [text]
 */
const badge = (picture, label, text) =>
  html("span", { class: "badge", role: "img", "aria-label": label, title: label }, icon(picture) ?? label, text);

/** @param {import("../lib/state.js").Player} player */
export const badges = (player) =>
  player.badges.map(({ icon: picture, label, count }) => badge(picture, say("{thing}: {count}", { thing: label, count }), count > 1 && count));

/**
 * @param {import("../lib/state.js").Match | null} match
 * @param {(seat: number, event: MouseEvent) => void} [onTap] Left out where one can only watch.
 * @param {(seat: number, event: MouseEvent) => void} [onPoint]
 */
export function drawPlayers(match, onTap, onPoint) {
  const takesPoints = match?.prompt?.takes_points;
  const cards = match?.players.map((player, seat) => {
    const { name, score, out } = player;
    const won = match.winners?.includes(seat);
    const action = out ? say("{player} comes back", { player: name }) : takesPoints ? say("Points for {player}", { player: name }) : say("It is {player}'s turn", { player: name });
    return html("li", { class: `player${won ? " winner" : ""}${out ? " out" : ""}`, "aria-current": seat === seatAsked(match) },
      symbol(seat),
      html("bdi", { class: name.length > 12 ? "name longer" : name.length > 7 ? "name long" : "name" }, name),
      html("span", { class: "score" }, signed(score)),
      html("span", { class: "badges" },
        won && badge("crown", say("Winner")),
        badges(player),
        match.board?.lost?.includes(seat) && badge("pawn", say("Spinbox has lost this pawn"), "?"),
        out && html("small", {}, say("Sitting out"))),
      onTap && match.prompt && !match.prompt.closing && html("button", { "data-seat": seat, "aria-label": action, title: action, click: (event) => onTap(seat, event) },
        html("kbd", { "aria-hidden": true, "data-key": takesPoints ? seat + 1 : "/*-+"[seat] })),
      onPoint && takesPoints && html("button", { class: "point", "aria-label": say("+1 for {player}", { player: name }), click: (event) => onPoint(seat, event) }, "+1"));
  });
  put($("players"), cards).className = `players${takesPoints ? " with-points" : ""}${cards?.[4] ? " many" : ""}`;
}
