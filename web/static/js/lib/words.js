// The scripts' sentences in the page's language. An English page carries no catalogue.

/** @typedef {Record<string, string | number>} Values */
/** @typedef {{messages: Record<string, string[]>, plurals: string, vowel: string}} Catalogue */

export const language = document.documentElement.lang;

const carried = document.getElementById("words")?.textContent;
/** @type {Catalogue} */
const { messages, plurals, vowel } = carried ? JSON.parse(carried) : { messages: {}, plurals: "", vowel: "" };
const vowelSound = vowel ? new RegExp(`^[^\\p{L}\\p{N}_]*(?:${vowel})`, "iu") : null;
// A translation may write {player:de |d'}: the second prefix goes before a vowel's sound.
const PLACEHOLDER = /\{([a-z_]+)(?::([^{}|]*)\|([^{}|]*))?\}/g;

/**
 * One pass, so that a name which looks like a placeholder stays a name.
 * @param {string} template
 * @param {Values} values
 */
function filled(template, values) {
  return template.replace(PLACEHOLDER, (whole, name, plain = "", elided = "") => {
    const word = String(values[name] ?? whole);
    return (vowelSound?.test(word) ? elided : plain) + word;
  });
}

/**
 * @param {string} text
 * @param {Values} [values]
 */
export function say(text, values = {}) {
  return filled(messages[text]?.[0] ?? text, values);
}

/**
 * For English that means two things.
 * @param {string} context
 * @param {string} text
 * @param {Values} [values]
 */
export function sayAs(context, text, values = {}) {
  return filled(messages[`${context}\u0004${text}`]?.[0] ?? text, values);
}

/**
 * Either form may hold {count}.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Values} [values]
 */
export function sayCount(one, many, count, values = {}) {
  const size = Math.abs(count);
  const form = Number(plurals[size < plurals.length ? size : 100 + (size % 100)]);
  return filled(messages[one]?.[form] ?? (count === 1 ? one : many), { count, ...values });
}
