// Asks the box for a change, and waits while someone walks over and holds its big button.
import { address, ask } from "../lib/api.js";
import { $, all, html, put, remembered, toast } from "../lib/dom.js";
import { say } from "../lib/words.js";

/** @typedef {{number: number, mark: string[], changes: string[]}} Pending */

const LOOK_MS = 500;
const PATIENCE_MS = 5000;
const sheet = /** @type {HTMLDialogElement} */ ($("holding"));
const waitingFor = remembered("sessionStorage", "waiting for the box");

export const pause = (ms = LOOK_MS) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * A request that fails, rather than hangs, when no answer comes. Resolves to null then.
 * @param {string} route
 * @param {RequestInit} [request]
 * @param {number} [patience]
 * @returns {Promise<{status: number, data: any} | null>}
 */
export async function tryOnce(route, request = {}, patience = PATIENCE_MS) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), patience);
  try {
    const answer = await fetch(address(route), { ...request, signal: abort.signal });
    return { status: answer.status, data: await answer.json() };
  } catch {
    return null; // also for a proxy's page that is not JSON
  } finally {
    clearTimeout(timer);
  }
}

/** Asks afresh, since the box may have changed its network while this page was open. */
export async function maySendAPassword() {
  const { data, error } = await ask("settings");
  if (error || data.no_passwords) toast(error || data.no_passwords);
  return !(error || data.no_passwords);
}

/**
 * Resolves to the box's answer once the change has been made, and otherwise to nothing.
 * @param {string} route
 * @param {Record<string, unknown>} body
 */
export async function askTheBox(route, body) {
  const { data, error } = await ask(route, body);
  if (error) return toast(error);
  if (!data.pending?.number || (await isConfirmed(data.pending))) return data;
}

/** After a reload, goes on waiting for the request that this page had made. */
export async function keepWaiting() {
  const pending = waitingFor.get();
  if (pending && (await isConfirmed(pending))) location.reload();
}

/** @param {Pending} pending */
async function isConfirmed(pending) {
  waitingFor.set(pending);
  show(pending);
  const verdict = await verdictOn(pending.number);
  waitingFor.set(null);
  sheet.onclose = null;
  sheet.close();
  if (verdict.result === "done") return true;
  toast(verdict.error || say("The box did not confirm that, so nothing was changed."));
  return false;
}

/** @param {Pending} pending */
function show({ number, mark, changes }) {
  for (const picture of all("[data-symbol]", $("holding-mark"))) {
    const place = mark.indexOf(picture.dataset.symbol ?? "");
    picture.hidden = place < 0;
    picture.style.order = String(place);
  }
  put($("holding-for"), changes.map((line) => html("li", {}, line)));
  $("holding-pages").hidden = changes.length < 2;
  sheet.onclose = () => ask("settings/cancel", { number });
  sheet.showModal();
}

/**
 * Only the box can say that nothing changed, so this goes on asking while it is out of reach.
 * @param {number} number
 * @returns {Promise<{result: string, error?: string}>}
 */
async function verdictOn(number) {
  const unknown = { result: "unknown", error: say("The box did not say how that ended. Reload this page to see.") };
  for (;;) {
    await pause();
    const answer = await tryOnce(`settings?number=${number}`);
    if (answer?.status === 403) return { result: "done" }; // its network now asks for the code
    const latest = answer?.data.latest;
    if (latest ? latest.number !== number : !sheet.open) return unknown;
    if (latest && !["waiting", "working"].includes(latest.result)) return latest;
  }
}
