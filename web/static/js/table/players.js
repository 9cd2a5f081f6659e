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
  const list = $("players");
  const players = match?.players ?? [];
  const hasPlusOne = Boolean(onPoint && takesPoints);
  // A +1 button stays the same element, so that neither a quick tap nor the focus is lost.
  if (list.children.length !== players.length || hasPlusOne !== Boolean(list.querySelector(".point"))) {
    put(list, players.map((_, seat) =>
      html("li", {}, hasPlusOne && html("button", { class: "point", click: (event) => onPoint?.(seat, event) }, "+1"))));
  }
  players.forEach((player, seat) => {
    if (!match) return;
    const card = list.children[seat];
    const won = match.winners?.includes(seat);
    card.className = `player${won ? " winner" : ""}${player.out ? " out" : ""}`;
    if (seat === seatAsked(match)) card.setAttribute("aria-current", "true");
    else card.removeAttribute("aria-current");
    card.querySelector(".point")?.setAttribute("aria-label", say("+1 for {player}", { player: player.name }));
    for (const part of card.querySelectorAll(":scope > :not(.point)")) part.remove();
    card.prepend(...partsOf(match, seat, onTap).filter((part) => part instanceof Node));
  });
  list.className = `players${takesPoints ? " with-points" : ""}${players[4] ? " many" : ""}`;
}

/**
 * @param {import("../lib/state.js").Match} match
 * @param {number} seat
 * @param {(seat: number, event: MouseEvent) => void} [onTap]
 */
function partsOf(match, seat, onTap) {
  const player = match.players[seat];
  const { name, score, out, team } = player;
  const takesPoints = match.prompt?.takes_points;
  let action = takesPoints ? say("Points for {player}", { player: name }) : say("It is {player}'s turn", { player: name });
  if (out) action = say("{player} comes back", { player: name });
  const size = name.length > 7 ? "name long" : "name";
  return [
    symbol(seat),
    html("bdi", { class: name.length > 12 ? "name longer" : size }, name),
    html("span", { class: "score" }, signed(score)),
    html("span", { class: "badges" },
      match.winners?.includes(seat) && badge("crown", say("Winner")),
      badges(player),
      match.board?.lost?.includes(seat) && badge("pawn", say("Spinbox has lost this pawn"), "?"),
      team !== null && html("small", {}, say("Team {number}", { number: team + 1 })),
      out && html("small", {}, say("Sitting out"))),
    onTap && match.prompt && !match.prompt.closing && html("button", { "data-seat": seat, "aria-label": action, title: action, click: (event) => onTap(seat, event) },
      html("kbd", { "aria-hidden": true, "data-key": takesPoints ? seat + 1 : "/*-+"[seat] })),
  ];
}
