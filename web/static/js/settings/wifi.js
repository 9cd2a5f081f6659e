// The networks in the box's reach: joining one, and forgetting one.
import { ask } from "../lib/api.js";
import { $, html, put } from "../lib/dom.js";
import { askTheBox, maySendAPassword, pause } from "./holding.js";
import { say } from "../lib/words.js";

/** @typedef {{name: string, signal: number, secured: boolean, known: boolean, in_use: boolean}} Network */

const LOOK_MS = 3000;
const form = /** @type {HTMLFormElement | null} */ (document.getElementById("join-wifi"));
const field = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (form?.elements.namedItem(name));
let listed = "";

/** @param {Network} network */
function row({ name, signal, secured, known, in_use: inUse }) {
  const choose = () => {
    field("name").value = name;
    field("password").placeholder = !secured ? say("None needed") : known ? say("Known already") : "";
    field("password").focus();
  };
  const state = inUse ? say("In use") : signal ? say("Signal: {percent}%", { percent: signal }) : say("Out of reach");
  return html("li", { class: "named" },
    html("button", { type: "button", class: "network", click: choose }, html("bdi", {}, name), html("small", {}, state)),
    known && html("button", { type: "button", "aria-label": say("Forget {network}", { network: name }), click: () => askTheBox("wifi/forget", { name }) }, say("Forget")));
}

async function look(afresh = false) {
  const { data } = await ask(afresh ? "wifi?scan" : "wifi");
  if (!data || listed === (listed = JSON.stringify(data))) return;
  put($("networks"), data.networks.map(row));
  put($("wifi-news"), data.outcome?.text).hidden = !data.outcome;
}

async function keepLooking() {
  for (await look(true); ; await pause(LOOK_MS)) if (!document.hidden) await look();
}

if (form) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (field("password").value && !(await maySendAPassword())) return;
    if (!(await askTheBox("wifi/join", { name: field("name").value, password: field("password").value }))) return;
    put($("wifi-news"), say("The box is leaving this Wi-Fi. Its screen will say how it went.")).hidden = false;
  });
  $("scan").addEventListener("click", () => look(true));
  keepLooking();
}
