// Suits the table to its screen: to its shape, to the size of its text, and to staying awake.
import { $ } from "../lib/dom.js";

const SQUEEZES = ["", "tight", "tight tighter", "tight tighter tightest"];
const [table, stage, story, finish] = ["table", "stage", "story", "finish"].map($);

export const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

// Measured, since a media query sees neither how long a story is nor every way to enlarge text.
export function fit() {
  const rem = $("one-rem").offsetWidth;
  const { clientWidth: width, clientHeight: height } = document.documentElement;
  const [wide, high] = width > height ? [33, 18] : [19, 29];
  document.body.classList.toggle("large-text", width < wide * rem || height < high * rem);
  for (const squeeze of SQUEEZES) {
    table.className = `table ${squeeze}`;
    stage.className = stage.offsetHeight > 0.66 * stage.offsetWidth ? "stage tall" : "stage flat";
    if ([table, story, finish].every((box) => box.scrollHeight <= box.clientHeight + 1)) break;
  }
  const { offsetWidth, offsetHeight } = $("wheel");
  table.classList.toggle("small-wheel", Math.min(offsetWidth, offsetHeight) < 4.5 * rem);
}

const resizes = new ResizeObserver(() => requestAnimationFrame(fit));
for (const element of [$("one-rem"), document.body, stage]) resizes.observe(element);

// Browsers offer this only on https and localhost, and may refuse it on a low battery.
const stayAwake = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
