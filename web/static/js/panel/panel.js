// The virtual box: shows the OLED's frames, and passes presses on to the mock pins.
import { ask } from "../lib/api.js";
import { $, all, toast } from "../lib/dom.js";
import { followTheBuzzer } from "./panel-sound.js";
import { takeKeys } from "./panel-keys.js";

const FRAME_MS = 40;
const buttons = Object.fromEntries(all("[data-button]").map((element) => [element.dataset.button, element]));
let inOrder = Promise.resolve(); // or a release could overtake its press

function drive(button, down) {
  if (!buttons[button] || buttons[button].classList.contains("down") === down) return;
  buttons[button].classList.toggle("down", down);
  inOrder = inOrder.then(async () => {
    const send = () => ask("panel/buttons", { button, down }, { keepalive: true });
    let answer = await send();
    if (answer.status === 0) answer = await send(); // under the same key; a lost release would be a hold
    if (answer.error) toast(answer.error);
  });
}

for (const [name, element] of Object.entries(buttons)) {
  element.addEventListener("pointerdown", () => drive(name, true));
  // A screen reader clicks with neither a pointer nor a key.
  element.addEventListener("click", (event) => event.detail || [true, false].forEach((down) => drive(name, down)));
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  for (const kind of ["pointerup", "pointerleave", "pointercancel"]) element.addEventListener(kind, () => drive(name, false));
}
takeKeys((name) => name in buttons, drive);
const letGo = () => Object.keys(buttons).forEach((name) => drive(name, false));
addEventListener("blur", letGo);
addEventListener("pagehide", letGo);
// What an earlier page left down would swallow the next press.
for (const name of JSON.parse($("bench").dataset.held)) buttons[name].classList.add("down");
letGo();
followTheBuzzer(FRAME_MS);

let mark = "";
async function nextFrame() {
  if (document.hidden) return setTimeout(nextFrame, 500);
  mark = (await ask(`panel/change?after=${mark}`)).data?.mark ?? "";
  $("oled").src = `/api/panel/frame.png?at=${Date.now()}`;
}
function arrived(isOffline) {
  $("offline").hidden = !isOffline;
  $("oled").style.opacity = isOffline ? 0 : 1;
  setTimeout(nextFrame, isOffline ? 1000 : FRAME_MS / 2);
}
$("oled").addEventListener("load", () => arrived(false));
$("oled").addEventListener("error", () => arrived(true));
if ($("oled").complete) nextFrame();
