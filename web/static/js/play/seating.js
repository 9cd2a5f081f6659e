// The sheets about who is playing: their names, sitting out, coming back and joining.
import { $, all, html, put, symbol } from "../lib/dom.js";
import { closeSheets } from "../lib/sheets.js";
import { say } from "../lib/words.js";

const fields = /** @type {HTMLInputElement[]} */ (all("input", $("rename-form")));
const newcomer = /** @type {HTMLInputElement} */ ($("newcomer"));

/**
 * @param {import("../lib/state.js").Send} send
 * @param {() => import("../lib/state.js").State} latest
 */
export function wireSeating(send, latest) {
  /** @type {import("../lib/state.js").Match} The game as it was when the sheet opened. */
  let match;

  /**
   * @param {string} sheet
   * @param {() => void} fill
   */
  const onOpening = (sheet, fill) => $(sheet).addEventListener("opening", () => {
    match = latest().match ?? match;
    put($(`${sheet}-error`));
    fill();
  });

  /**
   * A refusal stays in the sheet, under what was typed.
   * @param {string} sheet
   * @param {string} route
   * @param {Record<string, unknown>} body
   */
  async function submit(sheet, route, body) {
    const complain = (/** @type {string} */ error) => put($(`${sheet}-error`), error);
    if (latest().match?.id !== match.id) complain(say("Another game is on the table now."));
    else if ((await send(route, body, complain)).data) closeSheets();
  }

  onOpening("rename", () => fields.forEach((field, seat) => {
    field.parentElement?.toggleAttribute("hidden", seat >= match.players.length);
    field.value = match.players[seat]?.name ?? "";
    if (field.previousElementSibling) put(field.previousElementSibling, symbol(seat));
  }));

  $("rename-form").addEventListener("submit", (event) => {
    event.preventDefault();
    // Only what was changed here, so that another phone's new name for someone else stands.
    const changed = match.players.flatMap(({ name }, seat) => (fields[seat].value === name ? [] : [[seat, fields[seat].value]]));
    if (changed.length) submit("rename", "names", { renamed: Object.fromEntries(changed) });
    else closeSheets();
  });

  onOpening("seating", () => {
    newcomer.value = "";
    $("join-form").hidden = match.players.length >= match.most_players;
    $("seats-taken").hidden = !$("join-form").hidden;
    put($("seat-list"), match.players.map(({ name, out }, seat) =>
      html("li", { class: "named" }, symbol(seat), html("bdi", { id: `seated-${seat}` }, name),
        html("button", { "aria-describedby": `seated-${seat}`, click: () => submit("seating", "seats", { [out ? "back" : "out"]: seat }) },
          out ? say("Come back") : say("Sit out")))));
  });

  $("join-form").addEventListener("submit", (event) => {
    event.preventDefault();
    submit("seating", "seats", { add: newcomer.value });
  });
}
