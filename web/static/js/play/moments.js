// The "Go back" sheet: every stored step, the newest first, each with the table as it was then.
import { ask } from "../lib/api.js";
import { $, html, icon, put, symbol } from "../lib/dom.js";
import { askFirst, closeSheets } from "../lib/sheets.js";
import { say, sayCount } from "../lib/words.js";
import { badges, signed } from "../table/players.js";

/** @typedef {import("../lib/state.js").Moment} Moment */

/**
 * @param {import("../lib/state.js").Send} send
 * @param {() => import("../lib/state.js").State} latest
 */
export function wireMoments(send, latest) {
  /** @type {Moment | undefined} */
  let oldest;
  /** @type {HTMLElement | undefined} The list of the quick presses that are being folded away. */
  let hurry;
  let opening = 0; // an answer that comes after the sheet was opened again is dropped

  /** @param {Moment} moment */
  function choose({ step, match, finished, over }) {
    const go = () => send("rewind", { step });
    closeSheets();
    if (step === latest().step) return;
    if (finished && !over) askFirst(say("That game was finished. Open it again, and drop its result for good?"), say("Yes, go back"), go);
    else if (match !== latest().match?.id) askFirst(say("That is another game. Put it on the table, and keep it as it was then?"), say("Yes, go back"), go);
    else go();
  }

  /** @param {Moment} moment */
  function row(moment) {
    const { step, match, title, names, symbols, players, turn, over, entry, icon: picture, when, pile_text: pile, undone } = moment;
    const isNow = step === latest().step;
    const tags = [isNow && say("As it is now"), undone && say("Undone"), match !== latest().match?.id && say("Another game: {game}", { game: title })];
    return html("li", {}, html("button", { "data-step": step, class: undone && "undone", "aria-current": isNow, click: () => choose(moment) },
      html("strong", {}, icon(picture), entry),
      html("small", {}, tags.map((tag) => tag && html("b", { class: "tag" }, tag)), " ", [when, pile, over && say("Game over")].filter(Boolean).join(" · ")),
      players.map((player, seat) => html("span", { class: !over && seat === turn ? "up" : null },
        symbol(seat, symbols), html("bdi", {}, names[seat]), html("b", {}, signed(player.score)), badges(player)))));
  }

  /** @param {Moment} moment */
  function add(moment) {
    if (!moment.hurried || moment.step === latest().step) {
      hurry = undefined;
      $("moment-list").append(row(moment));
      return;
    }
    if (!hurry) {
      hurry = html("ol", { class: "stack" });
      $("moment-list").append(html("li", {}, html("details", { class: "hurry" }, html("summary"), hurry)));
    }
    hurry.append(row(moment));
    put(/** @type {Element} */ (hurry.previousElementSibling), sayCount("{count} step of very quick presses", "{count} steps of very quick presses", hurry.children.length));
  }

  async function fetchMore() {
    const [mine, isFirst] = [opening, !oldest];
    $("earlier").hidden = true;
    /** @type {import("../lib/state.js").Answer} */
    const { data, error } = await ask(oldest ? `timeline?before=${oldest.step}` : "timeline");
    if (mine !== opening) return;
    data?.moments.forEach(add);
    if (isFirst) document.querySelector("#moment-list [aria-current]")?.scrollIntoView({ block: "center" });
    oldest = data?.moments.at(-1) ?? oldest;
    $("earlier").hidden = !(error || data.more);
    put($("moments-error"), error);
  }

  $("earlier").addEventListener("click", fetchMore);
  $("moments").addEventListener("opening", () => {
    oldest = hurry = undefined;
    opening += 1;
    put($("moment-list"));
    put($("moments-error"));
    fetchMore();
  });
}
