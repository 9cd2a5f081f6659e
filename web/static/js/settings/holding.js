// Asks the box for a change, and waits while someone walks over and holds its big button.
import { ask } from "../lib/api.js";
import { $, html, put, toast } from "../lib/dom.js";
import { say } from "../lib/words.js";

const LOOK_MS = 500;
const sheet = /** @type {HTMLDialogElement} */ ($("holding"));

export const pause = (ms = LOOK_MS) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Resolves to the box's answer once the change has been made, and otherwise to nothing.
 * @param {string} route
 * @param {Record<string, unknown>} body
 * @param {boolean} [mayLockOut] This phone may then lack the table code, or the network.
 */
export async function askTheBox(route, body, mayLockOut = false) {
  const { data, error } = await ask(route, body);
  if (error) return toast(error);
  if (!data.pending) return data;
  const { number, changes } = data.pending;
  put($("holding-for"), changes.map((/** @type {string} */ line) => html("li", {}, line)));
  sheet.onclose = () => ask("settings/cancel", { number });
  sheet.showModal();
  const verdict = await verdictOn(number, mayLockOut);
  sheet.onclose = null;
  sheet.close();
  if (verdict.result === "done") return data;
  toast(verdict.error || say("The box did not confirm that, so nothing was changed."));
}

/**
 * @param {number} number
 * @param {boolean} mayLockOut
 * @returns {Promise<{result: string, error?: string}>}
 */
async function verdictOn(number, mayLockOut) {
  for (;;) {
    await pause();
    // Not through api.js, which would leave this page as soon as the table code changes.
    const answer = await fetch(`/api/settings?lang=${document.documentElement.lang}`).catch(() => null);
    if (answer?.status === 403 && mayLockOut) return { result: "done" };
    const latest = answer?.ok && (await answer.json()).latest;
    if (latest ? latest.number !== number : !sheet.open) return { result: "dropped" };
    if (latest && !["waiting", "working"].includes(latest.result)) return latest;
  }
}
