// The mat editor. A new space goes after the selected one, so a forgotten one can be slipped in.
import { ask } from "../lib/api.js";
import { $, all, html, icon, put } from "../lib/dom.js";
import { draftOf } from "../lib/draft.js";
import { offerMat } from "./mat-in-play.js";
import { change } from "../lib/sending.js";
import { language, say } from "../lib/words.js";

const form = $("mat");
const saved = { spaces: JSON.parse(form.dataset.saved), follow: $("follow").checked };
const draft = draftOf(`mat-${form.dataset.game}`, saved, "localStorage");
const spaces = [...(draft.restored ?? saved).spaces];
const keep = () => draft.keep({ spaces, follow: $("follow").checked });
const kinds = Object.fromEntries(all("[data-space]").map((button) => [button.dataset.space, button.textContent.toLocaleLowerCase(language)]));
$("follow").checked = (draft.restored ?? saved).follow;
let was = saved.spaces;
let selected = spaces.length - 1;

function draw() {
  const select = (index) => () => {
    selected = index;
    draw();
    $("spaces").children[index].focus();
  };
  put($("spaces"), spaces.map((space, index) =>
    html("button", { type: "button", "aria-label": say("Space {number}: {kind}", { number: index + 1, kind: kinds[space] }), "aria-pressed": `${index === selected}`, click: select(index) },
      icon(`space-${space}`), index + 1)));
  const next = selected < 0 ? say("The next will be space 1.") : say("The next goes after space {number}.", { number: selected + 1 });
  $("count").textContent = spaces.length ? next : say("No spaces yet.");
  $("remove").disabled = selected < 0;
}

function edited() {
  keep();
  draw();
  const paletteStays = getComputedStyle(form.querySelector(".sticky")).position === "sticky";
  if (paletteStays) $("spaces").children[selected]?.scrollIntoView({ block: "nearest" });
}

for (const button of all("[data-space]")) {
  button.addEventListener("click", () => {
    spaces.splice(++selected, 0, button.dataset.space);
    edited();
  });
}

$("remove").addEventListener("click", () => {
  spaces.splice(selected--, 1);
  edited();
});

$("follow").addEventListener("change", keep);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const save = () => ask("mat", { game: form.dataset.game, mat: spaces, follow_pawns: $("follow").checked, was }).then((answer) => {
    if (answer.status === 409) was = null; // they have been told, so the next Save is meant
    return answer;
  });
  change(save, (state) => {
    draft.forget();
    if (!offerMat(form, spaces, state)) return "/new";
  });
});
draw();
