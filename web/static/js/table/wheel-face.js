// Paints the wheel for a spinner other than the one that the page comes with.
import { $, all, put, svg } from "../lib/dom.js";

const face = $("wheel-face");
const printed = all("#wheel-face > g");
const colours = printed.map((sector) => sector.firstElementChild?.getAttribute("fill") ?? "");

/** @type {Record<string, string>} */
const PAINTS = { red: "#f03e3e", orange: "#ff922b", yellow: "#ffdf40", green: "#40c057", blue: "#339af0", purple: "#ae6ee8" };

/**
 * @param {string} name
 * @param {number} size
 */
const picture = (name, size) => svg("use", { href: `#i-${name}`, x: -size / 2, y: -size / 2, width: size, height: size });

/**
 * The face that came up, large, in the middle of the wheel.
 * @param {import("../lib/state.js").Spinner} spinner
 * @param {number | null} number
 */
export function showFace({ icons = [], colours: paints = [] }, number) {
  const [name] = icons[(number ?? 0) - 1] ?? [];
  $("wheel").classList.toggle("pictured", Boolean(name));
  put($("die-face"), name && [svg("circle", { r: 19, fill: PAINTS[paints[(number ?? 0) - 1]] ?? "#fffaea" }), picture(name, 26)]);
}

/** @param {import("../lib/state.js").Spinner} spinner */
export function drawFace({ faces, dice, words, icons = [], colours: paints = [] }) {
  const sector = 360 / faces;
  const [x, y] = [Math.sin, Math.cos].map((part) => 92 * part(Math.PI / faces));
  const label = (/** @type {number} */ index) => {
    const turn = sector * index;
    const word = words[index];
    if (icons[index]?.[0]) return svg("g", { transform: `translate(0 -${faces > 8 ? 76 : 66})rotate(${-turn})` }, picture(icons[index][0], Math.min(40, 400 / faces)));
    // A word runs along its radius, and is never upside down.
    const transform = word ? `translate(0 -62)rotate(${turn > 180 ? 90 : -90})` : `translate(0 -${faces > 10 ? 76 : 68})rotate(${-turn})`;
    const text = svg("text", { transform, "dominant-baseline": "central" }, word ?? String(index + 1));
    text.style.fontSize = `${word ? Math.min(18, 84 / word.length) : Math.min(28, 300 / faces)}px`;
    return text;
  };
  const colour = (/** @type {number} */ index) => colours[index === faces - 1 && index % 6 === 0 ? 2 : index % 6];
  const plain = (/** @type {number} */ index) => (index % 2 ? "#e9e6f5" : "#fffaea");
  const sectors = faces === 6 && !words.length ? printed : Array.from({ length: faces }, (_, index) =>
    svg("g", { transform: `rotate(${sector * index})` },
      svg("path", { d: `M0 0 ${-x} ${-y}A92 92 0 0 1 ${x} ${-y}z`, fill: words.length ? (PAINTS[paints[index]] ?? plain(index)) : colour(index), stroke: "#fff", "stroke-width": 1.5 }),
      label(index)));
  $("wheel-shade").setAttribute("d", dice > 1 ? "" : `M0 0 ${x} ${-y}A92 92 0 1 1 ${-x} ${-y}z`);
  put(face, face.firstElementChild, sectors, $("wheel-shade"));
  face.classList.remove("blank");
}
