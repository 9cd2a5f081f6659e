// The sheet behind "More". It stands outside what a new state redraws.
import { $, all } from "../lib/dom.js";
import { askFirst, closeSheets } from "../lib/sheets.js";
import { say } from "../lib/words.js";
import { wireMoments } from "./moments.js";

/** @param {Partial<import("../lib/state.js").State>} state */
export function drawMenu({ match }) {
  const prompt = match?.prompt;
  /** @type {Record<string, unknown>} */
  const has = { match, prompt, scores: prompt && !prompt.closing && match.keeping !== "turns" && match.has_turns_only };
  for (const item of all("[data-needs]")) item.hidden = !has[item.dataset.needs ?? ""];
  if (match) $("guide-link").setAttribute("href", `/guide/${match.game}?match=${match.id}`);
}

/**
 * @param {import("../lib/state.js").Send} send
 * @param {() => import("../lib/state.js").State} latest
 */
export function wireMenu(send, latest) {
  wireMoments(send, latest);
  $("end").addEventListener("click", () => {
    // The revision is that of the question, so two parents who both say yes count once.
    const { revision, match } = latest();
    const question = match?.prompt?.closing ? say("Finish with no winner?") : say("End this game now?");
    askFirst(question, say("Yes, end the game"), () => send("end", { revision }));
  });
  $("stop-scoring").addEventListener("click", () => {
    closeSheets();
    send("remedies", { remedy: "keeping:turns" });
  });
}
