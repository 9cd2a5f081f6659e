// The new-game form's fields for a game whose rules the family writes, and their shelf.
import { ask } from "../lib/api.js";
import { $, all, toast } from "../lib/dom.js";
import { samePerson } from "../lib/typed-names.js";
import { fillFaces, showFaces, typedFaces, typedList } from "./faces.js";

/**
 * @typedef {{title: string, faces: number | import("./faces.js").Face[], dice: number, wins: string,
 *   target: number | null, again_on: string | number[], rounds: boolean | number, teams: number[] | null,
 *   timer: number | null, every: number | null}} Rules
 */

const fields = /** @type {HTMLInputElement[]} */ (all("[data-own]"));
const { title, spinner, faces, words, again, double, wins, target, sheet, rounds, teams, timer, every } =
  Object.fromEntries(fields.map((field) => [field.name.replace("own-", ""), field]));
const replace = /** @type {HTMLInputElement} */ ($("replace"));
const tile = () => all("[name=game]:checked")[0];
/** @returns {Rules} */
const rulesOf = ({ dataset } = tile()) => JSON.parse(dataset.ready ?? dataset.shelved ?? $("own-rules").dataset.usual ?? "");
const shelved = () => all("label:not([hidden]) > [data-shelved]").find((one) => samePerson(rulesOf(one).title, title.value));

// Fills the fields from the game that is chosen.
export function fillOwnRules() {
  const rules = rulesOf();
  const listed = Array.isArray(rules.faces) ? rules.faces : [];
  title.value = tile().dataset.ready ? "" : rules.title;
  spinner.value = rules.faces ? String(rules.dice) : "none";
  if (listed.length) spinner.value = "words";
  faces.value = String(Number(rules.faces) || 6);
  fillFaces(listed);
  const spins = Array.isArray(rules.again_on) ? rules.again_on : [];
  again.value = spins.map((spin) => (listed.length ? typedList(words.value)[spin - 1] : spin)).join(", ");
  double.value = rules.again_on === "double" ? "double" : "";
  wins.value = rules.wins;
  sheet.value = rules.rounds ? "rounds" : "";
  rounds.value = typeof rules.rounds === "number" ? String(rules.rounds) : "";
  teams.value = rules.teams ? String(Math.min(3, new Set(rules.teams).size)) : "";
  [target.value, timer.value, every.value] = [rules.target, rules.timer, rules.every].map((number) => String(number ?? ""));
  replace.checked = false;
}

/**
 * Anything but digits is sent as it was typed, so that the box can name the rule that it spoils.
 * @param {string} text
 */
const wholeNumber = (text) => (/^\d+$/.test(text) ? Number(text) : text);
const typed = (/** @type {HTMLInputElement} */ field) => (field.disabled ? "" : field.value.trim());
const numberIn = (/** @type {HTMLInputElement} */ field) => (typed(field) ? wholeNumber(typed(field)) : null);

function spinsThatKeepTheTurn() {
  const spins = typed(again) ? typedList(again.value) : [];
  if (spinner.value !== "words") return spins.map(wholeNumber);
  return spins.flatMap((spin) => {
    const places = typedList(words.value).flatMap((word, place) => (samePerson(word, spin) ? [place + 1] : []));
    return places.length ? places : [wholeNumber(spin)];
  });
}

/**
 * The parts of the request that starts the game.
 * @param {number} seats
 */
export function ownRules(seats) {
  const numbers = spinner.value === "none" ? 0 : Number(faces.value);
  const rules = {
    title: title.value.trim() || (tile().dataset.ready ? rulesOf().title : ""),
    faces: spinner.value === "words" ? typedFaces() : numbers,
    dice: Number(spinner.value) || 1,
    wins: wins.value,
    target: numberIn(target),
    again_on: typed(double) || spinsThatKeepTheTurn(),
    rounds: Boolean(typed(sheet)) && (numberIn(rounds) ?? true),
    teams: teams.value ? Array.from({ length: seats }, (_, seat) => seat % Number(teams.value)) : null,
    timer: numberIn(timer),
    every: numberIn(every),
  };
  return { rules, shelve: shelved() ? replace.checked || null : Boolean(title.value.trim()) };
}

// Only what the other rules leave a use for is asked.
export function showOwnRules() {
  const hasSpinner = spinner.value !== "none";
  const hasPoints = wins.value !== "named";
  const asked = new Map([
    [faces, Number(spinner.value) > 0], [words, spinner.value === "words"], [double, spinner.value === "2"],
    [again, hasSpinner && !(spinner.value === "2" && double.value)], [every, hasSpinner],
    [target, hasPoints], [sheet, hasPoints], [rounds, hasPoints && Boolean(sheet.value)],
  ]);
  for (const [field, isAsked] of asked) {
    field.disabled = !isAsked;
    field.parentElement?.toggleAttribute("hidden", !isAsked);
  }
  showFaces(spinner.value === "words");
  $("unshelve").hidden = !shelved();
  replace.parentElement?.toggleAttribute("hidden", !shelved());
  $("shelf-hint").hidden = Boolean(shelved());
}

/** @param {HTMLElement} one */
async function takeOff(one) {
  const rules = rulesOf(one);
  const { error } = await ask("shelf", { remove: rules.title });
  if (error) return toast(error);
  one.parentElement?.toggleAttribute("hidden", true);
  all("[name=game][value=any]")[0].click();
  $("unshelved").hidden = false;
  all("button", $("unshelved"))[0].onclick = async () => {
    const refusal = (await ask("shelf", { put: rules })).error;
    if (refusal) return toast(refusal);
    $("unshelved").hidden = true;
    one.parentElement?.toggleAttribute("hidden", false);
    one.click();
  };
}

fillOwnRules();
$("unshelve").addEventListener("click", () => {
  const one = shelved();
  if (one) takeOff(one);
});
