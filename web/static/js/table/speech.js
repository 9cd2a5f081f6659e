// Reads each turn aloud, on the phones where that is switched on.
import { $, remembered } from "../lib/dom.js";
import { hush, unlockTheVoice, utter } from "../lib/utter.js";
import { language, say } from "../lib/words.js";

const aloud = remembered("localStorage", document.body.classList.contains("watch") ? "speak watch" : "speak");
let hadATap = false;
let standings = "";

function show() {
  $("speak-needs-a-tap").hidden = !$("speak").checked || hadATap;
  $("standings").hidden = !($("speak").checked && standings);
}

export function speak(words) {
  if (!$("speak").checked) return;
  if (words) utter(words, language);
  else hush();
}

export function noteStandings(words) {
  standings = words;
  show();
}

$("speak").parentElement.hidden = !window.speechSynthesis;
$("speak").checked = Boolean(window.speechSynthesis && aloud.get());
$("speak").addEventListener("change", () => {
  aloud.set($("speak").checked);
  hush();
  speak($("prompt").textContent || say("Ready."));
  show();
});
$("standings").addEventListener("click", () => speak(standings));
for (const kind of ["click", "keydown"]) {
  addEventListener(kind, () => {
    hush();
    if (!hadATap && $("speak").checked) unlockTheVoice();
    hadATap = true;
    show();
  }, true);
}
show();
