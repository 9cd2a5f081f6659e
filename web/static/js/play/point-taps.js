// Every +1 counts, however quick. The same points from a second parent are asked about first.
import { pace, toast } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { isSending } from "./guard.js";

const TRIES = 4;
const WAIT_MS = 30;
/** @type {{seat: number, points: number, at: number}[]} */
let fromOthers = [];
let inOrder = Promise.resolve();

/**
 * @param {import("../lib/state.js").State} state
 * @param {import("../lib/state.js").State} before
 */
export function notePoints({ match, undone }, before) {
  if (undone || match?.id !== before.match?.id) fromOthers = [];
  else if (!isSending()) {
    match?.players.forEach(({ score }, seat) => {
      const points = (score ?? 0) - (before.match?.players[seat]?.score ?? 0);
      if (points) fromOthers.push({ seat, points, at: Date.now() });
    });
  }
}

/**
 * What to ask, if someone else has just entered these points. It is asked only once.
 * @param {number} seat
 * @param {number} points
 * @param {string} player
 */
export function doubtAbout(seat, points, player) {
  const isSame = (/** @type {(typeof fromOthers)[0]} */ one) => one.seat === seat && one.points === points;
  const isRepeat = fromOthers.some((one) => isSame(one) && Date.now() - one.at < pace.samePoints);
  fromOthers = fromOthers.filter((one) => !isSame(one));
  return isRepeat && say("Someone else has just entered {points} for {player}. If these are new points, tap again.", { points, player });
}

/**
 * @param {number} seat
 * @param {import("../lib/state.js").Send} send
 * @param {() => import("../lib/state.js").State} latest
 */
export function addOne(seat, send, latest) {
  const { match } = latest();
  const doubt = doubtAbout(seat, 1, match?.players[seat].name ?? "");
  if (doubt) return toast(doubt);
  inOrder = inOrder.then(async () => {
    for (let tries = 1; latest().match?.id === match?.id; tries += 1) {
      while (isSending()) await new Promise((resolve) => setTimeout(resolve, WAIT_MS));
      const { status, error = "" } = await send("points", { seat, points: 1 }, () => null);
      if (status !== 409 || tries === TRIES) return error ? toast(error) : undefined;
      await new Promise((resolve) => setTimeout(resolve, 10 * WAIT_MS)); // for the newer state
    }
  });
}
