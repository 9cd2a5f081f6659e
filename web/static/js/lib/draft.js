// Keeps a form's unsaved edits, and says so when it brings them back.
import { $, remembered } from "./dom.js";

/**
 * @template Values
 * @param {string} name
 * @param {Values} saved What the form holds when nobody has touched it.
 * @param {"localStorage" | "sessionStorage"} [place] The first outlasts the tab.
 */
export function draftOf(name, saved, place = "sessionStorage") {
  const storage = remembered(place, `draft-${name}`);
  const notice = $("draft");
  const differs = (/** @type {Values | null} */ values) => values !== null && JSON.stringify(values) !== JSON.stringify(saved);
  const stored = /** @type {Values | null} */ (storage.get());
  const forget = () => storage.set(null);

  notice.hidden = !differs(stored);
  notice.querySelector("button")?.addEventListener("click", () => {
    forget();
    location.reload();
  });
  return {
    restored: differs(stored) ? stored : null,
    keep: (/** @type {Values} */ values) => storage.set(differs(values) ? values : null),
    forget() {
      forget();
      notice.hidden = true;
    },
  };
}
