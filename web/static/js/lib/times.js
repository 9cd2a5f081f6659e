// Shows each time as this phone does.
import { all } from "./dom.js";
import { language } from "./words.js";

// The page's language, in the phone's own variety of it: Britain and America order dates differently.
const locale = navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language;

export const when = (/** @type {number} */ seconds) => new Date(seconds * 1000).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });

for (const time of all("time")) time.textContent = when(Number(time.dataset.at));
