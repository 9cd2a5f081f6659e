// Holds a new state back while the box's reel is turning, so that the phone spoils nothing.
import { spinTo } from "./wheel.js";

function isNewSpin(state, before) {
  if (state.spinner) return state.spinner.number && state.spinner.spins !== before.spinner?.spins;
  return state.fresh_spin && state.step !== before.step;
}

const butForTheTime = (state) => JSON.stringify(state.countdown ? { ...state, key: null, countdown: state.countdown.is_running } : state);

// Returns a function that takes each state, from the stream or from an answer.
// Calls show(state, landed) when it may be seen, and arrived(state, before) at once.
export function revealing(show, arrived) {
  let latest, landing, timer; // whose script is fetched only for a game that has one

  function land() {
    const landed = Boolean(landing);
    clearTimeout(landing);
    landing = null;
    document.body.classList.remove("spinning-now");
    show(latest, landed);
  }

  function roll({ spinner, match, spin_seconds: seconds }) {
    clearTimeout(landing);
    document.body.classList.add("spinning-now");
    spinTo(spinner?.number ?? match.spin, seconds, spinner ? undefined : match.dice);
    landing = setTimeout(land, seconds * 1000);
  }

  return (state, caughtUp = false) => {
    const before = latest;
    if (before && !caughtUp && state.revision < before.revision) return;
    if (state.countdown && !timer) timer = import("./countdown.js").catch(() => (timer = null));
    timer?.then((loaded) => loaded?.drawCountdown(state));
    if (before && butForTheTime(state) === butForTheTime(before)) return;
    latest = state;
    arrived?.(state, before);
    if (before && !caughtUp && isNewSpin(state, before)) roll(state);
    else if (!landing || state.step !== before.step) land();
  };
}
