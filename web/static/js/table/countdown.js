// A game's timer. The box sends each second, so only this is redrawn for one.
import { $, pace } from "../lib/dom.js";
import { play } from "../lib/sound.js";

let shown = 0;

/** @param {import("../lib/state.js").State} state */
export function drawCountdown({ countdown, match, spinner }) {
  const isShown = Boolean(countdown && match?.prompt?.shows_the_time && !spinner);
  $("countdown").hidden = !isShown;
  if (!countdown || !isShown) return;
  const left = countdown.seconds_left;
  $("countdown").textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  $("countdown").classList.toggle("paused", !countdown.is_running);
  if (countdown.is_running && left !== shown && 1000 * left <= pace.ticking) play("tick", 0);
  shown = left;
}
