// Tells the styles how much room a page has, counted in its own size of text. iOS 15 has no @container.
const page = /** @type {HTMLElement} */ (document.querySelector("main"));

function measure() {
  const rems = page.clientWidth / parseFloat(getComputedStyle(document.documentElement).fontSize);
  page.classList.toggle("roomy", rems >= 35.5);
  page.classList.toggle("cramped", rems <= 17);
}

measure();
new ResizeObserver(() => requestAnimationFrame(measure)).observe(page);
