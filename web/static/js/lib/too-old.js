// In the oldest syntax, and no module, so that any browser runs it. :has() is the newest thing we need.
if (!("HTMLDialogElement" in window && "at" in [] && "replaceChildren" in document && CSS.supports("selector(:has(a))"))) {
  document.documentElement.className = "too-old";
  if (document.querySelector("body.watch")) location.replace("/watch/plain");
}
