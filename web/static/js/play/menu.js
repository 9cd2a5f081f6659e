// The sheets behind "More". They stand outside what a new state redraws, so typing survives.
import { ask } from "../lib/api.js";
import { $, all, toast } from "../lib/dom.js";
import { mayCount } from "./guard.js";
import { wireMoments } from "./moments.js";
import { wireSeating } from "./seating.js";
import { askFirst, closeSheets } from "../lib/sheets.js";
import { say } from "../lib/words.js";

export function drawMenu({ match, redo }) {
  const prompt = match?.prompt;
  const has = { match, prompt, redo, seating: match?.may_seat, scores: prompt && !prompt.closing && match.keeping !== "turns" && match.has_turns_only };
  for (const item of all("[data-needs]")) item.hidden = !has[item.dataset.needs];
  if (match) $("guide-link").href = `/guide/${match.game}?match=${match.id}`;
}

export function wireMenu(send, latest) {
  $("menu").addEventListener("opening", () => ($("rest").open = false));
  wireMoments(send, latest);
  wireSeating(send, latest);
  const questions = {
    end: [say("End this game now, with the scores as they are?"), say("Yes, end the game")],
    rematch: [say("This game is not over. Put it aside and start again?"), say("Yes, start again")],
  };
  const onTap = (button, act) => button.addEventListener("click", () => {
    closeSheets();
    act(latest());
  });
  for (const button of all("[data-command]")) {
    const { command } = button.dataset;
    // The revision is that of the question, so two parents who both say yes count once.
    onTap(button, ({ match, revision }) => {
      if (match.prompt && questions[command]) askFirst(...questions[command], () => send(command, { revision }));
      else if (command !== "redo" || mayCount(command)) send(command);
    });
  }
  onTap($("just-spin"), () => send("spinner", { action: "open" }));
  let toTurnsOnly; // kept, so that a tap whose answer was lost can be sent again
  onTap($("stop-scoring"), async () => {
    const { data, error } = await ask("remedies");
    toTurnsOnly = data?.remedies.find(({ kind }) => kind === "keeping") ?? toTurnsOnly;
    if (toTurnsOnly) send("remedies", { remedy: toTurnsOnly.id });
    else toast(error ?? say("This game cannot stop keeping score now."));
  });
}
