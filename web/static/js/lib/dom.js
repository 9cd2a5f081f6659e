// Builds elements from text only, so that a name can never become markup.
export const $ = (id) => document.getElementById(id);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];

// In milliseconds, from companion/timings.py.
export const pace = JSON.parse($("table")?.dataset.pace ?? "{}");

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value != null && value !== false) element.setAttribute(name, value);
  }
  return put(element, ...children);
}

export function put(element, ...children) {
  element.replaceChildren(...children.flat().filter((child) => child || child === 0));
  return element;
}

export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), tag === "bdi" ? { translate: "no", ...attributes } : attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const icon = (name, kind = "") =>
  $(`i-${name}`) &&
  svg("svg", { class: `icon ${kind}`, "aria-hidden": true }, svg("use", { href: `#i-${name}` }));

let worn = [];
// Says which symbol each seat has from now on.
export const wear = (symbols = []) => (worn = symbols);
export const symbolOf = (seat) => worn[seat];
export const symbol = (seat, symbols = worn) => icon(`symbol-${symbols[seat]}`, `symbol is-${symbols[seat]}`);

let toastTimer;
export function toast(text) {
  $("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ($("toast").textContent = ""), 5000);
}

// Private browsing may refuse storage; the page then only forgets.
export function remembered(storage, key) {
  return {
    get() {
      try { return JSON.parse(window[storage].getItem(key)); } catch { return null; }
    },
    set(value) {
      try { window[storage].setItem(key, JSON.stringify(value)); } catch { /* forgotten */ }
    },
  };
}
