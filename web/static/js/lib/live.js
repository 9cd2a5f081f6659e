// Keeps one stream open while the page is seen, and says when it is not current.
import { address, ask, heard } from "./api.js";
import { $, html, put, toast } from "./dom.js";
import { say } from "./words.js";

const RETRY_MS = 400;
const SILENCE_MS = 12000; // the box pings every 5 s, and iOS can kill a stream without a word
const CONNECT_MS = 4000;
const GRACE_MS = 700; // a reconnection quicker than this is not worth a warning

// Nothing that is half typed may be lost.
export function reloadWhenIdle() {
  if (document.querySelector("dialog[open], input[type=text]:focus, input:not([type]):focus, .picked, .busy")) setTimeout(reloadWhenIdle, 1000);
  else location.reload();
}

// Calls onState(state, caughtUp, counted); caughtUp marks the first state after a gap,
// and counted one that this page made, though it never got the answer.
export function follow(onState) {
  let stream, retry, warning, notices;

  function setOffline(offline) {
    clearTimeout(warning);
    warning = null;
    $("offline").hidden = !offline;
    document.body.classList.toggle("offline", offline);
  }

  function close() {
    stream?.close();
    clearTimeout(retry);
  }

  function openAfter(ms) {
    clearTimeout(retry);
    retry = setTimeout(open, ms);
  }

  function doubt() {
    warning ??= setTimeout(() => setOffline(true), GRACE_MS);
  }

  function open() {
    close();
    if (document.hidden) return; // six streaming tabs would block a browser's taps
    doubt();
    openAfter(CONNECT_MS);
    let caughtUp = true;
    stream = new EventSource(address("events"));
    stream.addEventListener("ping", () => openAfter(SILENCE_MS));
    stream.addEventListener("state", (event) => {
      const state = JSON.parse(event.data);
      openAfter(SILENCE_MS);
      setOffline(false);
      showNotices(state.notices);
      const counted = heard(state);
      if (counted) toast(say("Your tap did count. There is no need to tap again."));
      onState(state, caughtUp, counted);
      if (state.edition !== document.documentElement.dataset.edition) reloadWhenIdle();
      caughtUp = false;
    });
    stream.onerror = () => {
      close();
      doubt();
      openAfter(RETRY_MS);
    };
  }

  function showNotices(list) {
    if (notices === (notices = JSON.stringify(list))) return;
    const mayDismiss = !document.body.classList.contains("watch");
    const ok = () => html("button", { click: () => ask("dismiss", {}) }, say("OK"));
    const line = (n) => html("p", { class: "notice" }, n.text, n.dismissible && mayDismiss && ok());
    put($("notices"), list.map(line));
  }

  document.addEventListener("visibilitychange", open);
  addEventListener("pageshow", (event) => event.persisted && open());
  addEventListener("pagehide", close);
  addEventListener("online", open);
  addEventListener("offline", () => {
    close();
    setOffline(true);
    openAfter(RETRY_MS);
  });
  open();
  return open;
}
