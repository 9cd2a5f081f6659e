// The quiet buttons beside the question: whose card that was, remedies, the ending, and going on without an answer.
import { $, html, icon, pace, put, symbol, toast } from "../lib/dom.js";
import { say } from "../lib/words.js";

/** @type {{step: number | null, timer: number, overdue: boolean} | undefined} */
let question;
/** @type {import("../lib/state.js").Prompt | null | undefined} */
let prompt;

function showGoOn() {
  if (question) question.overdue = true;
  document.getElementById("go-on")?.removeAttribute("hidden");
}

// A child wants to spin while a question is open.
export function offerToGoOn() {
  if (!prompt) return;
  toast(say("First answer this: {question}", { question: prompt.text }));
  showGoOn();
}

/**
 * @param {import("../lib/state.js").State} state
 * @param {(route: string, body: Record<string, unknown>, tap: MouseEvent, spins?: boolean) => void} choose
 */
export function drawAside(state, choose) {
  const match = state.spinner ? null : state.match;
  prompt = match?.prompt;
  if (question?.step !== state.step) {
    clearTimeout(question?.timer);
    question = { step: state.step, timer: setTimeout(showGoOn, pace.goOn), overdue: false };
  }
  put($("aside"),
    match?.remedies?.map(({ id, label, icon: picture }) => html("button", { click: (tap) => choose("remedies", { remedy: id }, tap) }, icon(picture), label)),
    prompt?.ending && html("button", { click: (tap) => choose("end", {}, tap) }, icon("flag"), prompt.ending),
    prompt?.may_go_on && prompt.up_next == null && html("button", { id: "go-on", hidden: !question.overdue, click: (tap) => choose("go-on", {}, tap, !$("wheel").hidden) }, icon("skip"), say("Leave it and go on")));

  const claim = match?.claim;
  $("claim").hidden = !claim;
  if (!claim) return;
  $("claim").setAttribute("aria-label", say("{claim}: whose was it?", { claim: claim.label }));
  // Every player keeps their place in the row, so that a second parent's tap changes nothing.
  put($("claim"), html("small", {}, say("Whose?")), match.players.map(({ name, out }, seat) =>
    html("button", { "aria-pressed": String(seat === claim.seat), disabled: out, click: (tap) => seat === claim.seat || choose("hand-over", { seat }, tap) },
      symbol(seat), html("bdi", {}, name))));
}
