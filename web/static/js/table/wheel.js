// The wheel: an arrow for each die whirls, slows and lands on the number that the box has stored.
import { $ } from "../lib/dom.js";
import { isCalm } from "./screen.js";
import { play } from "../lib/sound.js";
import { say } from "../lib/words.js";

const LAPS = 3;
// It covers 1.85t − 0.85t² of the way: still moving at the end, so the number stays a surprise.
const SLOWING = "cubic-bezier(0.333, 0.617, 0.667, 0.95)";
const timeAt = (/** @type {number} */ part) => (1.85 - Math.sqrt(3.4225 - 3.4 * part)) / 1.7;
/** @type {import("../lib/state.js").Spinner} The one that the page comes with. */
const ONE_TO_SIX = { faces: 6, dice: 1, words: [], icons: [], colours: [] };
const [wheel, die, ...arrows] = ["wheel", "die", "arrow", "second-arrow"].map($);
let spinner = ONE_TO_SIX;
let direction = 1;
/** @type {Promise<typeof import("./wheel-face.js") | null> | undefined} Only for another spinner. */
let painter;

const turned = (/** @type {number} */ degrees) => ({ transform: `rotate(${degrees}deg)` });
const angleOf = (/** @type {number} */ face) => ((face - 1) * 360) / spinner.faces;

export function useSpinner(wanted = ONE_TO_SIX) {
  if (!wanted.faces || JSON.stringify(wanted) === JSON.stringify(spinner)) return;
  spinner = wanted;
  arrows[1].hidden = spinner.dice < 2;
  wheel.classList.toggle("words", spinner.words.length > 0);
  $("wheel-face").classList.add("blank");
  painter = import("./wheel-face.js").catch(() => null);
  painter.then((loaded) => loaded?.drawFace(spinner));
}

/**
 * Stops an arrow, and gives the angle that it had reached.
 * @param {HTMLElement} arrow
 */
function stop(arrow) {
  const { a, b } = new DOMMatrix(getComputedStyle(arrow).transform);
  for (const motion of arrow.getAnimations()) motion.cancel();
  return (Math.atan2(b, a) * 180) / Math.PI;
}

/**
 * @param {number | null} number
 * @param {string} [phase]
 * @param {number[]} [dice]
 */
export function showNumber(number, phase = "", dice = [number ?? 0]) {
  const result = number ? (spinner.words[number - 1] ?? String(number)) : "?";
  die.setAttribute("aria-label", number ? say("Latest spin: {number}", { number: result }) : say("No number yet"));
  die.className = `die ${phase}${result.length > 1 ? " long" : ""}`;
  wheel.classList.toggle("has-number", Boolean(number));
  /** @type {Element} */ (die.querySelector("text")).textContent = result;
  painter?.then((loaded) => loaded?.showFace(spinner, number));
  if (phase === "spinning") return;
  arrows.slice(0, spinner.dice).forEach((arrow, index) => {
    stop(arrow);
    Object.assign(arrow.style, turned(angleOf(number ? dice[index] : 1.5 - index))); // with none, it points between two
  });
  $("wheel-shade").setAttribute("transform", `rotate(${angleOf(number ?? 1)})`);
}

// Answers a tap at once, for as long as the box takes to store a number.
export function whirl() {
  showNumber(null, "spinning");
  for (const arrow of arrows.slice(0, spinner.dice)) {
    const from = stop(arrow);
    if (!isCalm()) arrow.animate([turned(from), turned(from + direction * 360)], { duration: 220, iterations: Infinity });
  }
}

/**
 * @param {number} number
 * @param {number} seconds
 * @param {number[]} [dice]
 */
export function spinTo(number, seconds, dice = [number]) {
  wheel.hidden = false;
  showNumber(null, "spinning");
  dice.forEach((face, index) => {
    const from = stop(arrows[index]);
    const way = 360 * (LAPS - index) + ((720 + direction * (angleOf(face) - from)) % 360);
    for (let peg = index ? 0 : way - 30; peg > 0; peg -= 60) play("tick", seconds * timeAt(peg / way));
    if (!isCalm()) arrows[index].animate([turned(from), turned(from + direction * way)], { duration: seconds * 1000, easing: SLOWING, fill: "forwards" });
  });
  direction = 1;
}

/**
 * A tap or a flick. The arrow goes the way that it was flicked, but no flick changes the number.
 * @param {(event: PointerEvent) => void} push
 */
export function onPush(push) {
  $("wheel-face").addEventListener("pointerdown", (down) => {
    if (down.button || !down.isPrimary) return;
    $("wheel-face").setPointerCapture(down.pointerId);
    $("wheel-face").onpointerup = (up) => {
      $("wheel-face").onpointerup = null;
      const { x, y, width, height } = wheel.getBoundingClientRect();
      const twist = (down.x - x - width / 2) * (up.y - down.y) - (down.y - y - height / 2) * (up.x - down.x);
      direction = twist < -width ? -1 : 1;
      push(up);
    };
  });
}
