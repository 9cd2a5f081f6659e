// The faces of a spinner with words: a row for each, to choose its picture and its colour.
import { $, all, put } from "../lib/dom.js";
import { samePerson } from "../lib/typed-names.js";

/** @typedef {string | {word: string, picture?: string, colour?: string}} Face */
/** @typedef {[word: string, picture: string, colour: string]} Look */

const template = /** @type {HTMLTemplateElement} */ ($("look")).content;
const [words, looks] = /** @type {HTMLInputElement[]} */ (all("[name=own-words], [name=own-looks]"));
const [pictures, colours] = [...template.querySelectorAll("select")].map((list) => [...list.options].slice(1));
const named = (/** @type {HTMLOptionElement[]} */ options, /** @type {string} */ word) => options.find((option) => samePerson(option.text, word));

export const typedList = (/** @type {string} */ text) => text.replace(/[,\s]+$/, "").split(/[,，、]/).map((word) => word.trim());

/**
 * What was chosen for each word. A new word that names a picture or a colour starts with it.
 * @returns {Look[]}
 */
function chosen() {
  /** @type {Look[]} */
  const earlier = JSON.parse(looks.value || "[]");
  return typedList(words.value).map((word, place) => {
    const known = earlier[place]?.[0] === word ? earlier[place] : earlier.find((look) => look[0] === word);
    return known ?? [word, named(pictures, word)?.value ?? "", named(colours, word)?.value ?? ""];
  });
}

/**
 * The option that a face is named after. Its word is stored in English, and said in any language.
 * @param {string} picture
 * @param {string} colour
 * @param {(option: HTMLOptionElement) => boolean} isNamed
 */
const namesake = (picture, colour, isNamed) => [...pictures, ...colours].find((option) => [picture, colour].includes(option.value) && isNamed(option));

/** @returns {Face[]} */
export const typedFaces = () => chosen().map(([typed, picture, colour]) => {
  const word = namesake(picture, colour, (option) => samePerson(option.text, typed))?.dataset.word ?? typed;
  return picture || colour ? { word, ...(picture && { picture }), ...(colour && { colour }) } : word;
});

/** @param {Face[]} faces */
export function fillFaces(faces) {
  const found = faces.map((face) => {
    const { word, picture = "", colour = "" } = typeof face === "string" ? { word: face } : face;
    return [namesake(picture, colour, (option) => option.dataset.word === word)?.text ?? word, picture, colour];
  });
  words.value = found.map(([word]) => word).join(", ");
  looks.value = JSON.stringify(found);
}

/** @param {boolean} isAsked */
export function showFaces(isAsked) {
  const faces = isAsked && words.value ? chosen() : [];
  const shown = JSON.stringify(faces);
  if ($("looks").dataset.shown === shown) return; // a list that is being chosen from must stay
  $("looks").dataset.shown = shown;
  put($("looks"), faces.map((look) => {
    const row = /** @type {HTMLElement} */ (template.firstElementChild?.cloneNode(true));
    put(all("bdi", row)[0], look[0]);
    row.querySelectorAll("select").forEach((list, index) => {
      list.value = look[index + 1];
      list.oninput = () => {
        look[index + 1] = list.value;
        $("looks").dataset.shown = looks.value = JSON.stringify(faces);
      };
    });
    return row;
  }));
}
