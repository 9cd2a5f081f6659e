// After a mat is saved, offers it to the game on the table, which has a copy of the old one.
import { ask } from "../lib/api.js";
import { $ } from "../lib/dom.js";
import { change } from "../lib/sending.js";

const offer = $("in-play");

/**
 * Returns whether there was anything to offer.
 * @param {HTMLElement} editor
 * @param {string[]} spaces
 * @param {any} state
 */
export function offerMat(editor, spaces, { match }) {
  const inPlay = match?.game === editor.dataset.game && match.prompt && match.board;
  if (!inPlay || String(match.board.spaces) === String(spaces)) return false;

  // Asked afresh, since play goes on while the offer is read.
  async function apply() {
    const now = await ask("state");
    const done = now.error || String(now.data.match?.board?.spaces) === String(spaces);
    return done ? now : ask("apply-mat", { revision: now.data.revision });
  }

  editor.hidden = true;
  offer.hidden = false;
  const button = offer.querySelector("button");
  button?.addEventListener("click", () => change(apply, () => "/"));
  button?.focus();
  return true;
}
