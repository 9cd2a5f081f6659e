// The "Go back" sheet: the moments at which the table rested, as a parent would recognise them.
import { ask } from "./api.js";
import { $, html, put, symbol } from "./dom.js";
import { signed } from "./players.js";
import { askFirst, closeSheets } from "./sheets.js";
import { say } from "./words.js";

/** @param {import("./state.js").Send} send */
export function wireMoments(send) {
  /** @param {import("./state.js").Moment} moment */
  function row({ step, title, names, scores, turn, over, ago, settled, before_burst: beforeBurst, unsure_seats: unsureSeats }) {
    /** @param {number} seat */
    const score = (seat) => signed(scores[seat]) + (scores[seat] != null && unsureSeats.includes(seat) ? "?" : "");
    const go = () => send("rewind", { step });
    const click = () => {
      closeSheets();
      // A result that a burst of presses made is not worth a question.
      if (settled && !beforeBurst) askFirst(say("That game was finished. Open it again, and take back its result?"), say("Yes, go back"), go);
      else go();
    };
    return html("li", {}, html("button", { "data-step": step, click },
      html("strong", {}, over ? say("Game over") : say("{player}'s turn", { player: names[turn] })),
      html("small", {}, `${title} · ${ago}`),
      html("span", {}, names.map((name, seat) => html("span", {}, symbol(seat), html("bdi", {}, name), ` ${score(seat)} `)))));
  }

  $("moments").addEventListener("opening", async () => {
    put($("moment-list"));
    put($("moments-error"));
    /** @type {import("./state.js").Answer} */
    const { data, error } = await ask("moments");
    put($("moment-list"), data?.moments.map(row));
    put($("moments-error"), error ?? (!data.moments.length && say("There is nothing to go back to yet.")));
  });
}
