// Lets a form's page make one change at a time, and keeps a double tap from reaching the next page.
import { toast } from "./dom.js";

const DOUBLE_TAP_MS = 500;
let busy = false;

/** @param {boolean} value */
function setBusy(value) {
  busy = value;
  document.body.classList.toggle("busy", value);
}

/**
 * Sends a change, unless one is under way. A refusal is shown, and the form can be tried again.
 * @param {() => Promise<import("./state.js").Answer>} send
 * @param {(data: any) => string | void} then Runs once it has counted. Returns where to go, if anywhere.
 */
export async function change(send, then) {
  if (busy) return;
  setBusy(true);
  const secondTapIsOver = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
  const { data, error } = await send();
  if (error) {
    toast(error);
    setBusy(false);
    return;
  }
  await secondTapIsOver;
  const next = then(data);
  // Replacing this page means that Back never returns to a spent form.
  if (next) location.replace(next);
  else setBusy(false);
}

export const isSending = () => busy;
export const thisPage = () => location.pathname + location.search;
