// Reads each turn aloud, on the phones where that is switched on.
import { $, remembered } from "../lib/dom.js";
import { utter } from "../lib/utter.js";
import { language, say } from "../lib/words.js";

const aloud = remembered("localStorage", document.body.classList.contains("watch") ? "speak watch" : "speak");

export function speak(words) {
  if (words && $("speak").checked) utter(words, language);
}

$("speak").parentElement.hidden = !window.speechSynthesis;
$("speak").checked = Boolean(window.speechSynthesis && aloud.get());
$("speak").addEventListener("change", () => {
  aloud.set($("speak").checked);
  speak($("prompt").textContent || say("Ready.")); // a phone speaks only after speaking in a tap
});
