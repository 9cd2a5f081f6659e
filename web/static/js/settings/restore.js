// Sends a backup to the box in pieces, shows what it holds, and has the box put it in place.
import { $, all, put } from "../lib/dom.js";
import { when } from "../lib/times.js";
import { say, sayCount } from "../lib/words.js";
import { askTheBox, pause, tryOnce } from "./holding.js";

/** @typedef {{id: string | null, stage: string, error: string, checked: number, games: number, latest: number, players: string[]}} Upload */

const TRIES = 5;
const PIECE_PATIENCE_MS = 15000;
const HEADER_BYTES = 100;
const KEEP_ALIVE_MS = 30000;
const LOST = say("The backup did not get through. Check the Wi-Fi, and choose it again.");
const picker = /** @type {HTMLInputElement} */ ($("backup"));
const bar = /** @type {HTMLProgressElement} */ ($("restoring"));

/**
 * @param {string} text
 * @param {number} [done]
 */
function show(text, done) {
  put($("restore-news"), text);
  bar.hidden = done === undefined;
  bar.value = done ?? 0;
  $("restore").hidden = true;
}

/**
 * Tries again while the box is silent, or a proxy answers for it.
 * @param {string} route
 * @param {RequestInit} [request]
 * @returns {Promise<{error?: string, upload?: Upload}>}
 */
async function insist(route, request) {
  for (let tries = 1; tries <= TRIES; tries += 1) {
    const answer = await tryOnce(route, request, PIECE_PATIENCE_MS);
    if (answer && answer.status < 500) return answer.data;
    if (tries < TRIES) await pause(500 * tries);
  }
  return { error: LOST };
}

/**
 * Resolves to the refusal, if there is one.
 * @param {File} file
 * @param {{id: string, piece_bytes: number}} upload
 */
async function send(file, { id, piece_bytes: size }) {
  const headers = { "Content-Type": "application/octet-stream" };
  for (let offset = 0; offset < file.size; offset += size) {
    show(say("Sending the backup…"), offset / file.size);
    const body = file.slice(offset, offset + size);
    const { error } = await insist(`upload/piece?id=${id}&offset=${offset}`, { method: "POST", headers, body });
    if (error) return error;
  }
}

/** @param {Upload} upload */
function described({ games, latest, players }) {
  if (!games) return say("This backup has no games, only a mat, players or a shelf.");
  const sentences = [sayCount("This backup has {count} game.", "This backup has {count} games.", games)];
  if (latest) sentences.push(say("The latest is from {time}.", { time: when(latest) }));
  if (players.length) sentences.push(say("Players: {names}", { names: players.join(", ") }));
  return sentences.join(" ");
}

/** @param {string} id */
async function offer(id) {
  for (; ; await pause()) {
    const { error, upload } = await insist("settings");
    if (error) return show(error);
    if (upload?.id !== id) return show(say("The box no longer has that backup. Please choose it again."));
    if (upload.error) return show(upload.error);
    show(say("Checking the backup…"), upload.checked);
    if (upload.stage !== "ready") continue;
    show(described(upload));
    $("restore").hidden = false;
    $("restore").onclick = () => restore("restore", { id });
    return $("restore").focus();
  }
}

/**
 * @param {string} route
 * @param {Record<string, unknown>} body
 */
async function restore(route, body) {
  if (await askTheBox(route, body)) location.assign("/history");
}

picker.addEventListener("change", async () => {
  const file = picker.files?.[0];
  if (!file) return;
  const start = [...new Uint8Array(await file.slice(0, HEADER_BYTES).arrayBuffer())];
  const asked = await askTheBox("upload", { size: file.size, start });
  const refusal = asked && (await send(file, asked.upload));
  picker.value = ""; // so that the same file can be chosen again
  if (refusal) show(refusal);
  else if (asked) offer(asked.upload.id);
});

for (const button of all("[data-kept-aside]")) {
  button.addEventListener("click", () => restore("upload", { kept_aside: Number(button.dataset.keptAside) }));
}

// The box drops an upload whose phone has gone quiet.
setInterval(() => $("restore").hidden || tryOnce("settings"), KEEP_ALIVE_MS);
