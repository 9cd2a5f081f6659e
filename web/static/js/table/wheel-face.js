// Paints the wheel for a spinner other than the one that the page comes with.
import { $, all, put, svg } from "../lib/dom.js";

const face = $("wheel-face");
const printed = all("#wheel-face > g");
const colours = printed.map((sector) => sector.firstElementChild?.getAttribute("fill") ?? "");

/** @param {import("../lib/state.js").Spinner} spinner */
export function drawFace({ faces, dice, words }) {
  const sector = 360 / faces;
  const [x, y] = [Math.sin, Math.cos].map((part) => 92 * part(Math.PI / faces));
  const label = (/** @type {number} */ index) => {
    const turn = sector * index;
    const word = words[index];
    // A word runs along its radius, and is never upside down.
    const transform = word ? `translate(0 -62)rotate(${turn > 180 ? 90 : -90})` : `translate(0 -${faces > 10 ? 76 : 68})rotate(${-turn})`;
    const text = svg("text", { transform, "dominant-baseline": "central" }, word ?? String(index + 1));
    text.style.fontSize = `${word ? Math.min(18, 84 / word.length) : Math.min(28, 300 / faces)}px`;
    return text;
  };
  const colour = (/** @type {number} */ index) => colours[index === faces - 1 && index % 6 === 0 ? 2 : index % 6];
  const sectors = faces === 6 && !words.length ? printed : Array.from({ length: faces }, (_, index) =>
    svg("g", { transform: `rotate(${sector * index})` },
      svg("path", { d: `M0 0 ${-x} ${-y}A92 92 0 0 1 ${x} ${-y}z`, fill: words.length ? (index % 2 ? "#e9e6f5" : "#fffaea") : colour(index), stroke: "#fff", "stroke-width": 1.5 }),
      label(index)));
  $("wheel-shade").setAttribute("d", dice > 1 ? "" : `M0 0 ${x} ${-y}A92 92 0 1 1 ${-x} ${-y}z`);
  put(face, face.firstElementChild, sectors, $("wheel-shade"));
  face.classList.remove("blank");
}
