// The play screen: joins its parts, and sends what is tapped.
import { ask } from "../lib/api.js";
import { drawAside, offerToGoOn } from "./aside.js";
import { drawBoard } from "../lib/board.js";
import { drawChoices } from "./choices.js";
import { $, all, toast } from "../lib/dom.js";
import { isRepeat, isSpinning, markBusy, mayCount, noteChange, whileSending } from "./guard.js";
import { forgetTyping, onBigButton } from "./keys.js";
import { follow } from "../lib/live.js";
import { revealing } from "../table/reveal.js";
import { drawScene, gliding } from "../table/scene.js";
import { askFirst, closeSheets, openSheet, shield } from "../lib/sheets.js";
import { play } from "../lib/sound.js";
import { onPush, whirl } from "../table/wheel.js";
import { say } from "../lib/words.js";

let latest; // ahead of the screen while the wheel turns
let drawnStep;
let counted = false;
let menu; // fetched when first opened, since no turn needs it; null if that failed

let pointTaps; // fetched only for a game with points
const reveal = revealing(draw, (state, before) => {
  latest = state;
  if (before) noteChange(state, before, counted);
  if (state.match?.prompt?.takes_points) import("./point-taps.js").then((loaded) => (pointTaps = loaded), () => null);
  if (before && !counted) pointTaps?.notePoints(state, before);
});

function accept(state, caughtUp) {
  reveal(state, caughtUp);
  markBusy();
}

const reconnect = follow((state, caughtUp, wasMine) => {
  if (menu === null) location.reload(); // a browser does not ask twice for a script
  if (caughtUp && latest) checkTheCode();
  counted = wasMine;
  if (counted) closeSheets();
  accept(state, caughtUp);
  counted = false;
});

// A box that has restarted may have a new table code. Only a phone that lacks it is shown /join.
async function checkTheCode() {
  const answer = await fetch("/join", { method: "HEAD", redirect: "manual" }).catch(() => null);
  if (answer?.ok) location.replace("/join?changed");
}

function draw(state, landed) {
  if (!state.match && !state.spinner && state.saving) return location.replace("/");
  const focused = document.activeElement;
  const wasAnAnswer = focused.closest("#choices") && state.step !== drawnStep;
  drawnStep = state.step;
  forgetTyping();
  gliding(() => {
    drawScene(state, landed, tapPlayer, addAPoint);
    drawChoices(state, choose, () => enterRound());
    drawAside(state, choose);
    drawBoard($("board"), state.match);
    $("show-mat").hidden = Boolean(state.spinner) || $("board").hidden;
    menu?.drawMenu(state);
    if (state.match?.prompt?.takes_points) import("./points.js").catch(() => null); // before the digits come
    if (state.match?.has_rounds) import("./round-entry.js").catch(() => null); // a keyboard opens only in a tap
    drawUndo(state);
  });
  markBusy();
  if (focused.isConnected) return;
  const nameOf = (button) => button.title + button.textContent;
  const same = !wasAnAnswer && all("main button").find((button) => nameOf(button) === nameOf(focused));
  (same || $("prompt")).focus({ preventScroll: true });
}

function drawUndo({ match, spinner, previous, went_back: wentBack }) {
  const step = match?.undo ? !match.settled && say("Undo {step}", { step: match.undo }) : previous && say("Undo the new game");
  const label = !spinner && (wentBack ? say("Undo going back") : step);
  $("undo").disabled = !label;
  $("undo").lastChild.textContent = label || say("Undo");
  $("undo").lastChild.className = label?.length > 32 ? "long" : "";
}

// For the controls on the screen, which may have changed under the thumb.
async function choose(route, body, tap, spins) {
  if (!mayCount(body?.choice ?? route, tap)) return;
  if (spins) whirl();
  await send(route, body);
  if (spins && !isSpinning()) draw(latest); // no number came, so the arrow stops
}

async function send(route, body = {}, complain = toast) {
  const answer = await whileSending(async () => {
    const answer = await ask(route, ["spinner", "pause"].includes(route) ? body : { revision: latest.revision, ...body });
    if (answer.data) accept(answer.data);
    return answer;
  });
  if (answer?.error) {
    complain(answer.error);
    play("error");
  }
  if (answer?.status === 0 || answer?.status === 409) reconnect();
  return answer ?? {};
}

function tapPlayer(seat, tap) {
  const { players, turn, prompt } = latest.match;
  if (players[seat]?.out) choose("seats", { back: seat }, tap);
  else if (prompt?.takes_points) import("./points.js").then(({ askPoints }) => askPoints(seat, send, () => latest), () => toast($("offline").textContent));
  else if (seat !== turn) choose("turn", { seat }, tap);
  else if (mayCount("turn", tap)) toast(say("It is {player}'s turn already.", { player: players[seat].name }));
}

function addAPoint(seat) {
  import("./point-taps.js").then(({ addOne }) => addOne(seat, send, () => latest), () => toast($("offline").textContent));
}

function enterRound(round, seat) {
  import("./round-entry.js").then(({ askForARound }) => askForARound(send, () => latest, round, seat), () => toast($("offline").textContent));
}

$("rounds").addEventListener("click", ({ target }) => {
  const { round, cell } = target.closest("button")?.dataset ?? {};
  if (round) enterRound(Number(round), Number(cell));
});

// The wheel only ever spins. The keyboard's big button takes any usual answer.
function push(button) {
  if (button) button.click();
  else if (latest && !isSpinning()) offerToGoOn();
}

onPush((tap) => isRepeat(tap) || push(document.querySelector("#choices .primary[data-spins]") ?? document.querySelector("#choices [data-spins]")));
onBigButton(() => push(document.querySelector("#choices .believed, #choices .primary")));
$("notices").addEventListener("click", shield); // the scores move up into a notice's place

$("more").addEventListener("click", async () => {
  if (latest?.countdown?.is_running) send("pause", { paused: true });
  const loaded = await import("./menu.js").catch(() => null);
  if (!menu) loaded?.wireMenu(send, () => latest);
  menu = loaded;
  if (!menu) return toast($("offline").textContent);
  menu.drawMenu(latest ?? {});
  openSheet("menu");
});

$("undo").addEventListener("click", () => {
  const { match, previous, revision, went_back: wentBack } = latest;
  if (match.undo || wentBack) return choose("undo");
  if (!mayCount("undo")) return;
  askFirst(say("Nothing is left to undo in this game. Bring back the game before it?"), say("Yes, bring it back"),
    () => send("resume", { match: previous, revision }));
});
