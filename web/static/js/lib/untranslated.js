// Keeps a browser's translation from rewriting a name that stands inside a sentence.
// A name is whatever the page shows elsewhere in a <bdi> of its own.
const LETTER = /[\p{L}\p{N}]/u;
const escaped = (/** @type {string} */ name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/**
 * @param {Text} text
 * @param {RegExp} names
 */
function mark(text, names) {
  const parts = text.data.split(names);
  const isName = (/** @type {number} */ at) => at % 2 === 1 && !LETTER.test(parts[at - 1].slice(-1) + parts[at + 1].slice(0, 1));
  if (!parts.some((_, at) => isName(at))) return;
  // One element, so that the sentence stays one item of a flex box.
  const sentence = document.createElement("with-names");
  sentence.append(...parts.map((part, at) => (isName(at) ? Object.assign(document.createElement("a-name"), { translate: false, textContent: part }) : part)));
  text.replaceWith(sentence);
}

function markAll() {
  const names = [...new Set(Array.from(document.querySelectorAll("bdi"), (name) => name.textContent ?? ""))].filter(Boolean);
  if (!names.length) return;
  const pattern = new RegExp(`(${names.sort((one, other) => other.length - one.length).map(escaped).join("|")})`);
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  /** @type {Text[]} */
  const texts = [];
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  for (const text of texts) {
    if (!text.parentElement?.closest("[translate=no], with-names, svg, option, script, noscript")) mark(text, pattern);
  }
}

markAll();
new MutationObserver(markAll).observe(document.body, { childList: true, subtree: true });
