// Sends a backup to the box in pieces, shows what it holds, and has the box put it in place.
import { address, ask } from "../lib/api.js";
import { $, all, put } from "../lib/dom.js";
import { askTheBox, pause } from "./holding.js";
import { when } from "../lib/times.js";
import { say, sayCount } from "../lib/words.js";

const TRIES = 5;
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
 * Resolves to the box's refusal, if it has one.
 * @param {File} file
 * @param {{id: string, piece_bytes: number}} upload
 */
async function send(file, { id, piece_bytes: size }) {
  for (let offset = 0, failures = 0; offset < file.size; ) {
    show(say("Sending the backup…"), offset / file.size);
    const request = { method: "POST", headers: { "Content-Type": "application/octet-stream" }, body: file.slice(offset, offset + size) };
    const answer = await fetch(address(`upload/piece?id=${id}&offset=${offset}`), request).catch(() => null);
    if (answer && !answer.ok) return (await answer.json()).error;
    if (answer) [offset, failures] = [offset + size, 0];
    else if (++failures === TRIES) return say("The backup did not get through. Check the Wi-Fi, and choose it again.");
    else await pause(1000 * failures);
  }
}

/** @param {string} id */
async function offer(id) {
  for (; ; await pause()) {
    const { data } = await ask("settings");
    if (!data) continue;
    const { upload } = data;
    if (upload?.id !== id) return show(say("The box no longer has that backup. Please choose it again."));
    if (upload.error) return show(upload.error);
    show(say("Checking the backup…"), upload.checked);
    if (upload.stage !== "ready") continue;
    const holds = sayCount("This backup has {count} game, from {time}.", "This backup has {count} games. The latest is from {time}.", upload.games, { time: when(upload.latest) });
    show(upload.players.length ? `${holds} ${say("Players: {names}", { names: upload.players.join(", ") })}` : holds);
    $("restore").hidden = false;
    $("restore").onclick = async () => (await askTheBox("restore", { id })) && location.assign("/history");
    return $("restore").focus();
  }
}

picker.addEventListener("change", async () => {
  const file = picker.files?.[0];
  const asked = file && (await askTheBox("upload", { size: file.size }));
  const refusal = asked && (await send(file, asked.upload));
  picker.value = ""; // so that the same file can be chosen again
  if (refusal) show(refusal);
  else if (asked) offer(asked.upload.id);
});

for (const button of all("[data-kept-aside]")) {
  button.addEventListener("click", async () => {
    const asked = await askTheBox("upload", { kept_aside: Number(button.dataset.keptAside) });
    if (asked) offer(asked.upload.id);
  });
}
