// Shows how far the box has come with a download, which it makes whole before it sends any of it.
import { ask } from "./api.js";
import { all, html } from "./dom.js";
import { say } from "./words.js";

const LOOK_MS = 700;

/**
 * @param {string} job
 * @param {HTMLProgressElement} bar
 */
async function follow(job, bar) {
  await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
  const { data } = await ask(`download?job=${job}`);
  if (data?.done == null) return bar.remove();
  bar.hidden = false;
  bar.value = data.done;
  follow(job, bar);
}

for (const link of /** @type {HTMLAnchorElement[]} */ (all("[data-download]"))) {
  if ("standalone" in navigator && navigator.standalone) link.target = "_blank";
  link.addEventListener("click", () => {
    const [address, job] = [new URL(link.href), Math.random().toString(36).slice(2)];
    address.searchParams.set("job", job);
    link.href = address.href;
    const bar = /** @type {HTMLProgressElement} */ (html("progress", { hidden: true, "aria-label": say("Preparing the download") }));
    link.parentElement?.after(bar);
    follow(job, bar);
  });
}
