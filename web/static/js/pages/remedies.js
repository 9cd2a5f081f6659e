// The top of "Fix something": the ways back in step that need no arithmetic.
import { ask } from "../lib/api.js";
import { $, all, toast } from "../lib/dom.js";
import { change } from "../lib/sending.js";
import { say } from "../lib/words.js";

const fixes = /** @type {HTMLFieldSetElement} */ ($("fixes"));

// What was being fixed has left the table, so nothing here may be sent.
export function anotherGame() {
  fixes.hidden = true;
  $("replaced").hidden = false;
  return false;
}

function showPictures() {
  const who = /** @type {HTMLInputElement | null} */ (document.querySelector("[name=who]:checked"));
  for (const pictures of all("[data-pictures-of]")) {
    pictures.hidden = pictures.dataset.picturesOf !== who?.value;
  }
}

// Play has moved on, and so has what can be remedied. The player who was chosen stays chosen.
export async function redraw() {
  const page = await fetch(location.href).then((response) => response.text(), () => "");
  const fresh = new DOMParser().parseFromString(page, "text/html").getElementById("remedies");
  if (!fresh) return;
  if (fresh.dataset.match !== $("remedies").dataset.match) {
    anotherGame();
    return;
  }
  const who = document.querySelector("[name=who]:checked")?.getAttribute("value");
  fresh.querySelector(`[name=who][value="${who}"]`)?.setAttribute("checked", "");
  $("remedies").replaceWith(fresh);
  showPictures();
}

/**
 * @param {() => boolean} hasEdits Whether numbers further down wait to be saved.
 * @param {() => unknown} catchUp Brings those numbers up to date.
 */
export function offerRemedies(hasEdits, catchUp) {
  async function send(/** @type {DOMStringMap} */ { route = "", body = "{}" }) {
    const answer = await ask(route, { ...JSON.parse(body), revision: Number($("remedies").dataset.revision) });
    if (answer.status === 409 || (!answer.error && hasEdits())) await Promise.all([redraw(), catchUp()]);
    return answer;
  }

  function done() {
    if (!hasEdits()) return "/";
    return toast(say("That is done. The numbers that you changed below are not saved yet."));
  }

  fixes.addEventListener("change", showPictures);
  fixes.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("[data-route]");
    if (button instanceof HTMLElement) change(() => send(button.dataset), done);
  });
  $("unlock")?.addEventListener("change", ({ target }) => {
    fixes.disabled = !(/** @type {HTMLInputElement} */ (target).checked);
  });
  showPictures();
}
