// Tells a step in pictures and tunes, for those who cannot read. It lies over the page and takes no taps.
import { $, all, html, icon, put, symbol, symbolOf } from "../lib/dom.js";
import { isCalm } from "./screen.js";
import { play } from "../lib/sound.js";

const SCENE_MS = 1700;
const FLIGHT_MS = 800;
const CONFETTI = 28;
const layer = $("show");
const card = (/** @type {number} */ seat) => $("players").children[seat];

/**
 * A transform that puts a piece on the middle of an element.
 * @param {Element} element
 */
function on(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return `translate(${x + width / 2}px, ${y + height / 2}px)`;
}

/**
 * @param {Element} piece
 * @param {Keyframe[]} frames
 * @param {number} duration
 * @param {number} delay
 */
function run(piece, frames, duration, delay) {
  layer.append(piece);
  piece.animate(frames, { duration, delay }).onfinish = () => piece.remove();
}

/**
 * @param {string} name
 * @param {string} picture
 * @param {number} delay
 */
function scene(name, picture, delay) {
  const script = document.getElementById(`scene-${name}`);
  if (!(script instanceof HTMLTemplateElement)) return 0;
  const set = html("div", { class: `scene ${name}` }, script.content.cloneNode(true));
  for (const part of all("use:not([href])", set)) part.setAttribute("href", `#i-${picture}`);
  // Over the wheel or picture if that has room, so that the story can be read meanwhile.
  const spot = all("#wheel, #picture").find((one) => Math.min(one.offsetWidth, one.offsetHeight) > 130) ?? $("stage");
  set.style.fontSize = `${Math.max(13, Math.min(spot.offsetWidth * 0.9, spot.offsetHeight) / 10)}px`;
  set.style.setProperty("--wait", `${delay}ms`);
  const transform = on(spot);
  run(set, [0, 0.08, 0.88, 1].map((offset) => ({ offset, transform, opacity: Math.ceil(offset % 1) })), SCENE_MS, delay);
  return SCENE_MS - 400;
}

/**
 * With no seat, it comes from the middle of the table, or goes back there.
 * @param {string} picture
 * @param {number} giver
 * @param {number} taker
 * @param {number} delay
 */
function fly(picture, giver, taker, delay) {
  const [from, to] = [giver, taker].map((seat) => on(card(seat) ?? $("stage")));
  run(html("div", { class: "flying" }, icon(picture) ?? icon("pile")), [
    { transform: `${from} scale(0.4)`, opacity: 1, easing: "ease-out" },
    { transform: `${from} scale(1.2) rotate(-8deg)`, opacity: 1, offset: 0.3, easing: "ease-in-out" },
    { transform: `${to} scale(0.5) rotate(10deg)`, opacity: 1, offset: 0.9 },
    { transform: `${to} scale(0.2)`, opacity: 0 },
  ], FLIGHT_MS, delay);
  card(taker)?.animate({ transform: ["none", "scale(1.07)", "none"] }, { duration: 300, delay: delay + FLIGHT_MS - 150 });
}

/**
 * What changed hands, told by the players' badges, so that it needs no rule of any game.
 * @param {import("../lib/state.js").Player[]} now
 * @param {import("../lib/state.js").Player[]} before
 */
function changedHands(now, before) {
  const pictures = new Set([...now, ...before].flatMap(({ badges }) => badges.map((badge) => badge.icon)));
  return [...pictures].flatMap((picture) => {
    const held = (/** @type {typeof now} */ players, /** @type {number} */ seat) => players[seat]?.badges.find((badge) => badge.icon === picture)?.count ?? 0;
    const gains = now.map((_, seat) => held(now, seat) - held(before, seat));
    const [giver, taker] = [gains.findIndex((gain) => gain < 0), gains.findIndex((gain) => gain > 0)];
    return giver < 0 && taker < 0 ? [] : [{ picture, giver, taker }];
  });
}

/** @param {number[]} winners */
function confetti(winners) {
  for (let index = 0; index < CONFETTI; index++) {
    const x = `${(index * 37) % 100}vw`;
    const frames = [`translate(${x}, -2em)`, `translate(${x}, 110vh) rotate(400deg)`].map((transform) => ({ transform, opacity: 1 }));
    run(symbol(winners[index % winners.length]), frames, 2400, (index % 9) * 200);
  }
}

// Each step ends the show of the one before.
export const clearShow = () => put(layer);

/**
 * @param {import("../lib/state.js").Match} match
 * @param {import("../lib/state.js").Match | null} before
 */
export function perform({ id, story, winners, players, prompt, turn }, before) {
  for (const { cue } of story) play(cue);
  if (winners?.length) play("win");
  if (prompt?.opens_turn && !prompt.to_anyone) play(symbolOf(turn));
  if (isCalm()) return;
  let delay = 0;
  for (const line of story) delay += scene(line.cue, line.icon, delay);
  // What is spent sets off at once, and what is won comes out of the scene.
  changedHands(players, before?.id === id ? before.players : players).forEach(({ picture, giver, taker }, index) =>
    fly(picture, giver, taker, (taker < 0 ? 0 : delay) + 150 * index));
  if (!winners?.length) return;
  scene("win", `symbol-${symbolOf(winners[0])}`, delay);
  layer.lastElementChild?.classList.add(`is-${symbolOf(winners[0])}`);
  confetti(winners);
}
