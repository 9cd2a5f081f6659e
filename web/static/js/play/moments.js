// The "Go back" sheet: every stored step, the newest first, each with the table as it was then.
import { ask } from "../lib/api.js";
import { $, html, icon, put, symbol } from "../lib/dom.js";
import { badges, scoreText } from "../table/players.js";
import { askFirst, closeSheets } from "../lib/sheets.js";
import { say } from "../lib/words.js";

/**
 * @param {import("../lib/state.js").Send} send
 * @param {() => import("../lib/state.js").State} latest
 */
export function wireMoments(send, latest) {
  /** @type {number | undefined} */
  let oldest;
  let opening = 0; // an answer that comes after the sheet was opened again is dropped

  /**
   * @param {import("../lib/state.js").Moment} moment
   * @param {number} likeliest
   */
  function row({ step, match, title, names, symbols, players, turn, over, entry, icon: picture, when, pile_text: pile, finished }, likeliest) {
    const isNow = step === latest().step;
    const go = () => send("rewind", { step });
    const click = () => {
      closeSheets();
      if (isNow) return;
      if (!finished) go();
      else if (over) askFirst(say("That game is finished. Put it back on the table?"), say("Yes, go back"), go);
      else askFirst(say("That game was finished. Open it again, and take back its result?"), say("Yes, go back"), go);
    };
    const where = isNow ? say("As it is now") : match !== latest().match?.id && say("Another game: {game}", { game: title });
    return html("li", {}, html("button", { "data-step": step, class: step === likeliest ? "likeliest" : null, click },
      html("strong", {}, icon(picture), entry),
      html("small", {}, where && html("b", { class: "tag" }, where), " ", [when, pile, over && say("Game over")].filter(Boolean).join(" · ")),
      players.map((player, seat) => html("span", { class: !over && seat === turn ? "up" : null },
        symbol(seat, symbols), html("bdi", {}, names[seat]), html("b", {}, scoreText(player)), badges(player)))));
  }

  async function fetchMore() {
    const mine = opening;
    $("earlier").hidden = true;
    /** @type {import("../lib/state.js").Answer} */
    const { data, error } = await ask(oldest ? `timeline?before=${oldest}` : "timeline");
    if (mine !== opening) return;
    /** @type {import("../lib/state.js").Moment[]} */
    const moments = data?.moments ?? [];
    $("moment-list").append(...moments.map((moment) => row(moment, data.likeliest)));
    if (!oldest) document.querySelector("#moment-list .likeliest")?.scrollIntoView({ block: "center" });
    oldest = moments.at(-1)?.step ?? oldest;
    $("earlier").hidden = !(error || data.more);
    put($("moments-error"), error ?? (!data.likeliest && say("There is nothing to go back to yet.")));
  }

  $("earlier").addEventListener("click", fetchMore);
  $("moments").addEventListener("opening", () => {
    oldest = undefined;
    opening += 1;
    put($("moment-list"));
    put($("moments-error"));
    fetchMore();
  });
}
