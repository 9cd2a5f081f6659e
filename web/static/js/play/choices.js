// The buttons under the prompt.
import { $, html, icon, put, symbol } from "../lib/dom.js";
import { mayCount } from "./guard.js";
import { say } from "../lib/words.js";

const MOST_COLUMNS = 7;

function choiceButton(choice, match, click) {
  const { prompt } = match;
  const isObvious = choice.id === prompt.obvious;
  const name = choice.seat == null ? null : match.players[choice.seat].name;
  const picture = icon(choice.icon) ?? (name && symbol(choice.seat));
  const shape = isObvious ? (choice.place == null ? "wide primary" : "primary") : prompt.obvious && choice.place == null && !name ? "wide" : picture ? "" : "plain";
  const key = choice.number ?? choice.key;
  return html("button", { class: choice.id === prompt.suggested ? "plain believed" : shape, "data-choice": choice.id, "data-shape": choice.shape || null, "data-spins": choice.spins, "data-key": key, "data-seat": choice.seat, click },
    picture, html("span", { class: /\S{12}/.test(choice.label) ? "label long" : "label" }, choice.label),
    name && choice.icon && html("span", { class: "owner" }, symbol(choice.seat), html("bdi", {}, name)),
    choice.number == null && key != null && html("kbd", { "aria-hidden": true, "data-key": key }));
}

// Returns the buttons, and the grid that they lie in.
function promptButtons(match, send) {
  const { choices, obvious, rows } = match.prompt;
  if (match.prompt.takes_a_round && !obvious) return { buttons: [] }; // the sheet is the whole answer
  // A long list gets narrower buttons, so that all of it stays in view.
  const columns = Math.min(choices.length > 42 ? 11 : MOST_COLUMNS, Math.max(match.prompt.columns, Math.ceil(choices.length / (choices.length > 12 ? 4 : 3))));
  const places = choices.map((choice) => choice.place).filter((place) => place != null);
  const placed = columns === match.prompt.columns && new Set(places).size === places.length;
  const top = rows ? 0 : Math.floor(Math.min(...places) / columns);
  const next = places.length ? Math.max(...places) + 1 : null;
  // The usual answer goes last, nearest the thumb, and takes the rest of a row that has room for it.
  const ordered = [...choices].sort((a, b) => (a.id === obvious) - (b.id === obvious));
  const buttons = ordered.map((choice) => {
    const button = choiceButton(choice, match, (tap) => send("actions", { choice: choice.id }, tap, choice.spins));
    const fills = choice.id === obvious && choice.place == null && next > columns && next % columns === 1;
    const place = fills ? next : choice.place;
    if (placed && place != null) button.style.setProperty("--place", `${Math.floor(place / columns) - top + 1} / ${(place % columns) + 1} / auto / ${fills ? -1 : "auto"}`);
    return button;
  });
  if (match.prompt.suggested) buttons.push(html("button", { id: "agree", class: "wide primary", click: (tap) => send("fixes", { checked: true }, tap) }, icon("done"), say("Everybody's numbers are right")));
  if (match.prompt.up_next != null) buttons.push(html("button", { id: "go-on", class: "wide primary", "data-spins": !$("wheel").hidden, click: (tap) => send("go-on", {}, tap, !$("wheel").hidden) }, icon("spin"), say("Spin")));
  return { buttons, columns, rows };
}

function otherButtons({ match, spinner }, send) {
  const big = (label, click, spins) => html("button", { class: "wide primary", "data-spins": spins, click }, icon("spin"), label);
  const newGame = html("a", { class: "button wide", href: "/new", click: (tap) => mayCount("new", tap) || tap.preventDefault() }, say("New game"));
  if (!spinner) return [newGame, match && big(say("Play again"), (tap) => send("rematch", {}, tap))];
  return [
    html("button", { class: "wide", click: () => send("spinner", { action: "close" }) }, match ? say("Back to the game") : say("Put the spinner away")),
    big(say("Spin"), () => send("spinner", { action: "spin" }, undefined, true), true),
  ];
}

export function drawChoices(state, send, enterRound) {
  const asks = !state.spinner && state.match?.prompt;
  const { buttons, columns = 1, rows } = asks ? promptButtons(state.match, send) : { buttons: otherButtons(state, send) };
  if (asks?.takes_a_round) buttons.push(html("button", { id: "enter-round", class: asks.obvious ? "wide" : "wide primary", click: enterRound }, icon("sheet"), say("Enter the points")));
  if (asks && state.countdown && state.match.depth) {
    const paused = state.countdown.is_running;
    buttons.unshift(html("button", { id: "pause", class: "wide", click: () => send("pause", { paused }) }, icon(paused ? "pause" : "timer"), paused ? say("Pause") : say("Go on")));
  }
  if (!state.saving && !state.spinner) buttons.push(html("button", { class: "wide", click: () => send("spinner", { action: "open" }) }, say("Just spin for now")));
  const box = $("choices");
  box.className = `choices${buttons.length > 9 ? " many" : ""}${columns > 4 ? " crowded" : ""}`;
  box.style.setProperty("--columns", columns);
  box.style.setProperty("--rows", rows ? `repeat(${rows}, 1fr)` : "none");
  put(box, buttons);
}
