// The wheel: its arrow whirls, slows and lands on the number that the box has stored.
import { $ } from "./dom.js";
import { isCalm } from "./screen.js";
import { play } from "./sound.js";
import { say } from "./words.js";

const SECTOR = 60;
const LAPS = 3;
// It covers 1.85t − 0.85t² of the way: still moving at the end, so the number stays a surprise.
const SLOWING = "cubic-bezier(0.333, 0.617, 0.667, 0.95)";
const timeAt = (/** @type {number} */ part) => (1.85 - Math.sqrt(3.4225 - 3.4 * part)) / 1.7;
const [wheel, arrow, die] = ["wheel", "arrow", "die"].map($);
let direction = 1;
let angle = SECTOR / 2; // where it rests

const turned = (/** @type {number} */ degrees) => ({ transform: `rotate(${degrees}deg)` });

// Stops the arrow, and gives the angle that it had reached.
function stop() {
  const { a, b } = new DOMMatrix(getComputedStyle(arrow).transform);
  for (const motion of arrow.getAnimations()) motion.cancel();
  return (Math.atan2(b, a) * 180) / Math.PI;
}

/**
 * @param {number | null} number
 * @param {string} [phase]
 */
export function showNumber(number, phase = "") {
  const label = number ? say("Latest spin: {number}", { number }) : say("No number yet");
  die.setAttribute("aria-label", label);
  die.className = `die ${phase}`;
  wheel.classList.toggle("has-number", Boolean(number));
  /** @type {Element} */ (die.querySelector("text")).textContent = String(number ?? "?");
  if (phase === "spinning") return;
  stop();
  angle = number ? (number - 1) * SECTOR : SECTOR / 2; // with none, it points between two
  Object.assign(arrow.style, turned(angle));
  $("wheel-shade").setAttribute("transform", `rotate(${angle})`);
}

// Answers a tap at once, for as long as the box takes to store a number.
export function whirl() {
  const from = stop();
  showNumber(null, "spinning");
  if (!isCalm()) arrow.animate([turned(from), turned(from + direction * 360)], { duration: 220, iterations: Infinity });
}

/**
 * @param {number} number
 * @param {number} seconds
 */
export function spinTo(number, seconds) {
  wheel.hidden = false;
  const from = stop();
  showNumber(null, "spinning");
  const way = 360 * LAPS + ((720 + direction * ((number - 1) * SECTOR - from)) % 360);
  for (let peg = way - SECTOR / 2; peg > 0; peg -= SECTOR) play("tick", seconds * timeAt(peg / way));
  if (!isCalm()) arrow.animate([turned(from), turned(from + direction * way)], { duration: seconds * 1000, easing: SLOWING, fill: "forwards" });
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
