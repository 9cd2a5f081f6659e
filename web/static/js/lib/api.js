import { keyFor, settle } from "./once.js";
import { language, say } from "./words.js";

const PATIENCE_MS = 6000;
const NO_ANSWER = say("The box did not answer. Check the Wi-Fi and try again: it will not count twice.");
const waiting = new Map();

// Tapped before its script has arrived, a form would reload the page and lose what was typed.
for (const button of document.querySelectorAll("[data-scripted]")) button.disabled = false;

// The API speaks English unless it is asked for another language.
export const address = (route) => `/api/${route}${language === "en" ? "" : `${route.includes("?") ? "&" : "?"}lang=${language}`}`;

// Resolves to {data} or to {error, status}, with a change's key. A status of 0 means that no answer came.
export function ask(route, body, options = {}) {
  if (!body) return send(route, {});
  const key = keyFor(route, body);
  if (waiting.has(key)) return waiting.get(key).answer;
  const headers = { "Content-Type": "application/json", "Idempotency-Key": key, "X-Phone-Time": Date.now() / 1000 };
  const change = {};
  change.answer = new Promise((resolve) => {
    change.resolve = resolve;
    send(route, { method: "POST", ...options, headers, body: JSON.stringify(body) }).then(resolve);
  }).then((answer) => {
    waiting.delete(key);
    if (answer.status !== 0) settle(key);
    return { ...answer, key };
  });
  waiting.set(key, change);
  return change.answer;
}

// Takes each state of the stream, which answers the change that made it.
// Returns true if that change had been given up as unanswered: the page should say that it counted.
export function heard(state) {
  const change = waiting.get(state.key);
  change?.resolve({ data: state });
  return settle(state.key) && !change;
}

async function send(route, request) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE_MS);
  try {
    const response = await fetch(address(route), { signal: abort.signal, ...request });
    const data = await response.json();
    if (response.headers.has("X-Table-Code")) location.replace(`/join?refused&from=${location.pathname}`);
    return response.ok ? { data } : { error: data.error, status: response.status };
  } catch {
    return { error: NO_ANSWER, status: 0 };
  } finally {
    clearTimeout(timer);
  }
}

// Replaces this page in the history, so that Back never returns to a spent form.
export const toTheTable = () => location.replace("/");
