// Draws what the play screen and the watch view share: scores, story, prompt and finish.
import { $, html, icon, put, symbol, wear } from "../lib/dom.js";
import { drawPlayers, seatAsked } from "./players.js";
import { fit, isCalm } from "./screen.js";
import { explain } from "../lib/sheets.js";
import { clearShow, perform } from "./shows.js";
import { play } from "../lib/sound.js";
import { noteStandings, speak } from "./speech.js";
import { showNumber, useSpinner } from "./wheel.js";
import { say } from "../lib/words.js";

let before;
let show; // it waits until everything is in its place

export function drawScene(state, landed, onPlayer, onPoint) {
  const match = state.spinner ? null : state.match;
  wear(state.match?.players.map((player) => player.symbol));
  const over = Boolean(match && !match.prompt);
  document.documentElement.dataset.game = state.match?.game ?? "";
  document.documentElement.dataset.match = state.match?.id ?? "";
  document.body.classList.toggle("alone", !match);
  document.body.classList.toggle("over", over);
  $("title").textContent = match?.title ?? (state.spinner ? say("Just spin") : "Spinbox");
  const keeping = { pairs: say("Pairs only"), turns: say("Just play") }[match?.keeping];
  $("house-rules").textContent = match ? [keeping, ...match.house_rules].filter(Boolean).join(" · ") : "";
  $("pile").hidden = match?.pile == null;
  $("pile").lastChild.textContent = match?.pile_text;
  $("unsure").hidden = !(match?.unsure && match.prompt && !match.prompt.closing && match.keeping !== "turns");
  if (state.match && $("log-link")) $("log-link").href = `/history/${state.match.id}?from=/watch`;

  const number = drawWheel(state, match, landed);
  const undone = state.undone && say("Undone: {step}", { step: state.undone });
  drawPlayers(match, onPlayer, onPoint);
  drawStory(state, match, undone);
  drawPrompt(match);
  drawFinish(over && match);
  $("rounds").hidden = !match?.rounds.length;
  if (match?.rounds.length) import("./rounds.js").then(({ drawRounds }) => drawRounds(match), () => null);
  if (match?.rounds.length || match?.prompt?.shows_the_time) $("picture").hidden = true;

  noteStandings(state.standings);
  const isNews = before && (before.step !== state.step || before.spinner?.spins !== state.spinner?.spins);
  const earlier = before;
  before = state;
  if (!isNews) return;
  clearShow();
  if (landed) play("land");
  const told = match && (undone ? [`${undone}.`] : shown(match).map((line) => `${line.headline} ${line.text}`.trim()));
  const words = match ? [...told, match.prompt?.text ?? match.result, ...(match.reason ?? [])].join(" ") : `${number ?? ""}`;
  put($("announcer"), html("span", {}, words));
  speak(state.speech);
  if (!match || earlier.step === state.step) return;
  if (undone || state.went_back) play("undo");
  else show = () => perform(match, earlier.match);
}

// Redraws the page, starts the step's show, and lets the wheel glide to its new place.
export function gliding(draw) {
  const place = () => $("wheel").querySelector(".rim").getBoundingClientRect();
  const from = place();
  for (const glide of $("wheel").getAnimations()) glide.cancel();
  show = null;
  draw();
  fit();
  show?.();
  const to = place();
  if (!from.width || !to.width || isCalm()) return;
  const shift = (side) => from[side] + from.width / 2 - to[side] - to.width / 2;
  const transform = [`translate(${shift("x")}px, ${shift("y")}px) scale(${from.width / to.width})`, "none"];
  $("wheel").animate({ transform }, { duration: 400, easing: "ease-in-out" });
}

function drawWheel(state, match, landed) {
  const prompt = match?.prompt;
  // The last player's number stays only while the story is still about it.
  const isStale = !prompt || prompt.awaits_number || prompt.closing || (prompt.opens_turn && !match.story.some((line) => line.spin));
  const number = (match ? !isStale && match.spin : state.spinner?.number) || null;
  $("wheel").hidden = !(number || state.spinner || prompt?.choices.some((choice) => choice.spins));
  useSpinner(match?.spinner);
  showNumber(number, landed ? "landed" : "", match?.dice);
  $("picture").hidden = !prompt || !$("wheel").hidden;
  $("prompt").dataset.spun = number && !prompt?.opens_turn ? number : "";
  // A question shows what it asks about. Only between turns is there room for what has happened.
  const told = prompt?.opens_turn ? [...match.story.filter((line) => line.headline), ...match.story].map((line) => line.icon) : [];
  if (prompt) put($("picture"), [...told, ...prompt.picture, `game-${match.game}`, "game-any"].map((name) => icon(name)).find(Boolean));
  return number;
}

// At the finish, the result gives the reason.
const shown = ({ story, prompt }) => story.filter((line) => prompt || line.todo || line.headline);

function drawStory(state, match, undone) {
  if (!match) return put($("story"), html("p", {}, whyNoGame(state)));
  const line = ({ text, headline, icon: picture, why }) =>
    html("p", {}, icon(picture), headline && html("strong", {}, `${headline} `), text,
      why && html("button", { class: "why", click: () => explain(why) }, say("Why?")));
  put($("story"), undone && html("p", { class: "undone" }, icon("undo"), undone), shown(match).map(line));
}

function whyNoGame({ spinner, match }) {
  if (!spinner) return say("Waiting for a game. Start one on the box, or at {address}", { address: location.host });
  return match?.prompt ? say("Your game of {game} is waiting.", { game: match.title }) : say("No game, no scores.");
}

function drawPrompt(match) {
  $("prompt").hidden = !match?.prompt;
  $("hint").textContent = match?.prompt?.hint ?? "";
  if (!match?.prompt) return;
  put($("prompt"), seatAsked(match) !== null && symbol(seatAsked(match)), match.prompt.text);
  $("prompt").classList.toggle("long", match.prompt.text.length > 26);
}

function drawFinish(match) {
  $("finish").hidden = !match;
  if (!match) return;
  const praise = (text, seat) =>
    html("li", {}, symbol(seat), html("strong", {}, html("bdi", {}, match.players[seat].name)), ` ${text}.`);
  put($("finish"), icon(match.winners.length ? "crown" : "flag"), html("h2", {}, match.result),
    html("p", {}, match.reason?.join(" ")), html("ul", {}, match.praise.map(praise)));
}
