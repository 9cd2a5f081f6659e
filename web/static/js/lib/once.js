// Gives each change its Idempotency-Key, so that sending it again cannot make it count twice.

/** @typedef {{key: string, what: string, revision: unknown, at: number}} Change */

// After this long, the same tap on a table that has moved on is meant as a new one.
const RETRY_MS = 60000;

/** @type {Change | null} The latest change, for as long as nobody knows whether it counted. */
let unanswered = null;

// Pages on plain HTTP have no crypto.randomUUID.
const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");

/**
 * The key of the unanswered change if this is that change again, and otherwise a new one.
 * @param {string} route
 * @param {Record<string, unknown>} body
 */
export function keyFor(route, { revision, ...rest }) {
  const what = JSON.stringify([route, rest]);
  const before = unanswered?.what === what ? unanswered : null;
  const again = before && (before.revision === revision || Date.now() - before.at < RETRY_MS);
  unanswered = { key: again ? before.key : newKey(), what, revision, at: Date.now() };
  return unanswered.key;
}

/**
 * Notes that the box has dealt with a change. Returns whether this page was still in doubt of it.
 * @param {string | null} key
 */
export function settle(key) {
  if (unanswered?.key !== key) return false;
  unanswered = null;
  return true;
}
