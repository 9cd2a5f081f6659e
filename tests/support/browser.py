"""Real Chromium, as a small phone."""

import os
import shutil

from axe_playwright_python.sync_playwright import Axe

from companion.audio.tunes import CUES

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
MOVING = {"reduced_motion": "no-preference"}
# What a phone does to a page when its screen goes off, and on again.
SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
# What on the table is out of view, cut short or over something else, once the layout has settled.
LAYOUT_FAULTS = """async (mustNotScroll) => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    if (!document.querySelector("main.table")) return [];
    const seen = (selector) =>
        [...document.querySelectorAll(selector)].filter((one) => one.offsetHeight > 1);
    const parts = seen(`#title, #pile, .bar > :is(a, button, label), #prompt, #hint, #choices > *,
        #aside > *, .player, #wheel, #story, #finish, #claim, main #board, .foot > *`);
    const faults = [], name = (part) => part.id || part.textContent;
    const {clientWidth: width, clientHeight: height} = document.documentElement;
    for (const part of parts) {
        const a = part.getBoundingClientRect();
        if (a.left < -1 || a.right > width + 1 || (mustNotScroll && a.bottom > height + 1))
            faults.push(`out of view: ${name(part)}`);
        for (const other of parts.slice(parts.indexOf(part) + 1)) {
            const b = other.getBoundingClientRect();
            const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
            const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
            if (across > 1 && down > 1) faults.push(`${name(part)} overlaps ${name(other)}`);
        }
    }
    for (const text of seen(`#title, #prompt, .name, .score, .label, #undo span, #story, #finish,
            dialog[open] :is(a, button, h2, p)`)) {
        const leading = 0.3 * parseFloat(getComputedStyle(text).fontSize);
        const tooHigh = text.scrollHeight > text.clientHeight + leading;
        if (tooHigh || text.scrollWidth > text.clientWidth + 1) faults.push(`cut: ${name(text)}`);
    }
    return faults;
}"""

WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
_AXE_FAULTS = """async (runOnly) => {
    // What lies half under the Start bar at this moment is only a scroll away.
    const bars = document.querySelectorAll(".sticky");
    for (const bar of bars) bar.style.position = "static";
    const {violations} = await axe.run({runOnly, resultTypes: ["violations"]});
    for (const bar of bars) bar.style.position = "";
    return violations.flatMap(({id, nodes}) => nodes.map(node => `${id}: ${node.html}`));
}"""


def text_size(percent):
    """A script that enlarges the text of each page as it loads."""
    return f"""addEventListener("DOMContentLoaded", () =>
        document.documentElement.style.fontSize = "{percent}%")"""


def launch(playwright, *flags):
    """The system's Chromium if there is one, or else Playwright's own."""
    # The headless shell is the same engine, and opens a page much sooner.
    names = [os.environ.get("SPINBOX_CHROMIUM", ""), "chromium-headless-shell", "chromium"]
    path = next(filter(None, map(shutil.which, names)), None)
    return playwright.chromium.launch(
        executable_path=path, args=["--disable-gpu", "--disable-quic", *flags]
    )


def wind(page, ms):
    """Moves a page's stopped clock on, once it has taken in what it has been sent."""
    page.evaluate("fetch('/api/state').then(answer => answer.text()).then(() => {})")
    page.clock.run_for(ms)


def axe_faults(page, only=WCAG_AA):
    """Axe is large, so it is put into a page only once."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    return page.evaluate(_AXE_FAULTS, only)


# Notes the length of each sound that the page plays, in milliseconds.
NOTE_SOUNDS = """sounds = []; { const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (at) {
        sounds.push(Math.round(1000 * this.buffer.duration));
        start.call(this, at);
    };
}"""


def length_of(sound):
    return sum(milliseconds for _, milliseconds in CUES[sound])
