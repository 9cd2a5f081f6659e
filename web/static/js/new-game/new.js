// The new-game form. Its draft outlives a reload and a trip to the guide or the mat.
import { ask, toTheTable } from "../lib/api.js";
import { $, all, html, put } from "../lib/dom.js";
import { draftOf } from "../lib/draft.js";
import { homeChooser } from "./homes.js";
import { follow, reloadWhenIdle } from "../lib/live.js";
import { fillOwnRules, ownRules, showOwnRules } from "./own-rules.js";
import { samePerson } from "../lib/typed-names.js";
import { seatList, standIn } from "./seats.js";
import { change, isSending } from "../lib/sending.js";
import { symbolChooser } from "./symbols.js";

const form = $("new");
const game = () => form.elements.game.value.split(":")[0];
const rulesBox = () => form.querySelector(`[data-rules="${game()}"]`);
const ruleFields = (box = rulesBox()) => all("[data-rule]", box);
const hasOwnRules = () => rulesBox().contains($("own-rules"));
const rules = () => Object.fromEntries(ruleFields().map((field) => [field.dataset.rule, JSON.parse(field.value)]));
const way = () => form.elements[`keeping-${game()}`]?.value ?? "all";
const keeping = () => (way() === "all" && form.elements[`pairs-${game()}`]?.checked ? "pairs" : way());
const settingNames = [...new Set(all("[name=game], [data-rule], [data-own], .keepings [type=radio]", form).map((field) => field.name))];
const choosers = new Map(all(".homes", form).map((box) => [box.closest("[data-rules]").dataset.rules, homeChooser(box, () => refresh())]));
const option = (value, label) => html("option", { value }, label);
let chosenFirst = ""; // until someone chooses, it is the game's usual
let draft, latest, firstSeen, unanswered, touched;

function presetValue(field, preset) {
  const kids = JSON.parse(field.closest("[data-rules]").dataset.littleKids);
  return preset === "little-kids" && field.dataset.rule in kids ? JSON.stringify(kids[field.dataset.rule]) : field.dataset.default;
}

// A preset sets only the rules that the presets differ on: a lost card stays lost.
const presetFields = () => ruleFields().filter((field) => presetValue(field, "little-kids") !== field.dataset.default);

function refresh(names = seats.names(), order = null) {
  const box = rulesBox();
  const labels = names.map((name, seat) => name.trim() || standIn(seat));
  document.documentElement.dataset.game = game();
  for (const other of all("[data-rules]")) other.hidden = other !== box;
  showOwnRules();

  const { asksFirst, whoStarts, youngest } = box.dataset;
  if (order && chosenFirst) chosenFirst = String(order.indexOf(Number(chosenFirst)));
  $("asks-first").textContent = hasOwnRules() ? "" : asksFirst;
  $("first").parentElement.hidden = hasOwnRules() && !$("own-rules").open;
  put($("first"), !asksFirst && option("", whoStarts), labels.map((label, seat) => option(seat, label)));
  const usualFirst = asksFirst ? Math.max(0, names.findIndex((name) => youngest && samePerson(name, youngest))) : "";
  $("first").value = chosenFirst in labels ? chosenFirst : usualFirst;

  for (const preset of all("[name^=preset-]", box)) {
    preset.checked = presetFields().every((field) => field.value === presetValue(field, preset.value));
  }
  const changed = ruleFields().filter((field) => field.value !== field.dataset.default);
  for (const note of all(".changed", box)) note.textContent = changed.map((field) => field.selectedOptions[0].text).join(" · ");
  for (const chooser of choosers.values()) chooser.show(names, labels, order);
  for (const homes of all(".homes", box)) homes.hidden = keeping() === "turns";
  for (const pairs of all("[name^=pairs-]", box)) pairs.parentElement.hidden = way() === "turns";
  box.querySelector(".to-guide").search = new URLSearchParams({ rules: JSON.stringify(rules()), from: "/new" });
  if (touched) draft.keep(values());
}

const values = () => ({
  names: seats.names(),
  first: chosenFirst,
  picked: symbols.picked(seats.names()),
  switches: all("[name^=pairs-]", form).map((field) => field.checked),
  settings: Object.fromEntries(settingNames.map((name) => [name, form.elements[name].value])),
  homes: Object.fromEntries([...choosers].map(([id, chooser]) => [id, chooser.chosen()])),
});

function restore({ names, first, settings, homes, picked = [], switches = [] }) {
  symbols.restore(picked);
  all("[name^=pairs-]", form).forEach((field, index) => (field.checked = switches[index] ?? field.checked));
  for (const name of settingNames) form.elements[name].value = settings[name] ?? form.elements[name].value;
  for (const [id, chooser] of choosers) chooser.restore(homes[id] ?? []);
  chosenFirst = first;
  seats.show(names);
}

function request() {
  const chooser = keeping() !== "turns" && choosers.get(game());
  return {
    game: game(),
    players: seats.names(),
    first: $("first").value ? Number($("first").value) : null,
    symbols: symbols.picked(seats.names()),
    ...(hasOwnRules() ? ownRules(seats.names().length) : { rules: rules() }),
    keeping: keeping(),
    ...(chooser && { mat: chooser.spaces, homes: chooser.homes() }),
  };
}

const symbols = symbolChooser(form.dataset);
const seats = seatList({ fewest: Number(form.dataset.fewest), most: () => Number(rulesBox().dataset.most), onChange: refresh, symbols });
seats.show(JSON.parse(form.dataset.players));
draft = draftOf("new-game", values());
if (draft.restored) restore(draft.restored);

for (const kind of ["input", "click"]) form.addEventListener(kind, () => (touched = true), { capture: true });
form.addEventListener("change", ({ target }) => {
  if (target === $("first")) chosenFirst = target.value;
  if (target.name.startsWith("preset-")) for (const field of presetFields()) field.value = presetValue(field, target.value);
  if (target.name === "game" && hasOwnRules()) fillOwnRules();
  if (target.name === "game") seats.show(seats.names());
  else if (target.type !== "text") refresh();
});
for (const kind of ["input", "toggle"]) $("own-rules").addEventListener(kind, () => refresh());

async function start() {
  // After a lost answer the old revision is sent again, so that the game cannot start twice.
  const revision = unanswered?.revision ?? latest?.revision;
  const answer = await ask("matches", { ...request(), revision });
  unanswered = answer.status === 0 ? { revision, key: answer.key } : null;
  return answer;
}

function openTheGame() {
  draft.forget();
  return "/";
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (!seats.check()) return;
  if (latest && latest.mats !== Number(form.dataset.mats)) return location.reload();
  await change(start, openTheGame);
  offerToJoin();
});

$("just-spin").addEventListener("click", () => change(() => ask("spinner", { action: "open" }), () => "/"));

function offerToJoin() {
  const atHome = location.pathname === "/";
  const started = atHome ? latest?.match || latest?.spinner : latest?.match?.id !== firstSeen?.match?.id;
  if (started && atHome && !touched) toTheTable();
  $("started").hidden = !started || isSending();
}

follow((state) => {
  latest = state;
  firstSeen ??= state;
  if (state.mats !== Number(form.dataset.mats)) reloadWhenIdle();
  if (unanswered && state.key === unanswered.key) location.replace(openTheGame());
  else offerToJoin();
});
if (parent !== window) $("to-the-box")?.remove(); // it is beside this page already
addEventListener("pageshow", (event) => event.persisted && location.reload());
