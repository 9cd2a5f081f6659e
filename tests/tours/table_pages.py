"""Visits every page in a state worth seeing."""

import random

from companion.games.gigamons.state import KINDS
from tests.support.browser import SET_HIDDEN
from tests.support.rules import MAT, NAMES

LONG_NAMES = ["Christopher", "Anne-Sophie", "Mia", "Maximiliana Wolfeschlege"]

_MARK_AS_OLD = """() => {
    document.querySelector("dialog[open]")?.close();
    return document.querySelector("#choices > :last-child")?.toggleAttribute("data-old", true);
}"""


def play_to_the_end(daemon, rng):
    state = daemon.state
    while prompt := state["match"]["prompt"]:
        choice = rng.choice(prompt["choices"])["id"]
        state = daemon.post("actions", revision=state["revision"], choice=choice)


def tables(daemon):
    """Yields a name whenever the table is in a new state, for the play page and /watch."""
    for game in ("gigamons", "gargoyles"):
        daemon.start_game(game, NAMES)
        play_to_the_end(daemon, random.Random(3))
    yield "finish"

    daemon.start_game(players=NAMES, rules={"daytime": "end_this_turn"})
    held = {"gargoyles:0": 3, "villains:0": 1, "villains:1": 2, "gargoyles:2": 1, "skips:3": 1}
    daemon.change("fixes", changes=held)
    daemon.play("spin", "card:day")
    yield "gargoyles-spin"
    daemon.play("spin")
    yield "gargoyles-landing"
    daemon.play("card:gargoyle")
    yield "gargoyles-card"
    daemon.change("turn", seat=0)
    daemon.change("seats", out=1)
    daemon.change("fixes", changes={"pile": 0})
    daemon.play("spin")
    yield "gargoyles-last-lap"

    daemon.change("end")
    yield "count-with-scores"
    daemon.start_game(players=NAMES)
    daemon.play("spin")
    for _ in NAMES:
        daemon.change("go-on")
    yield "playing-alone"

    daemon.start_game("gigamons", LONG_NAMES)
    held = {f"elemons:{n % 4}:{kind}": 1 + n % 2 for n, kind in enumerate(2 * KINDS)}
    daemon.change("fixes", changes={**held, "owner:geomon": 2, "owner:floramon": 3})
    daemon.play("pair:geomon", "done")
    yield "gigamons-flip"
    daemon.play("pair:pyromon")
    yield "gigamons-burn"
    daemon.start_game("gigamons", NAMES)
    full = {f"elemons:{seat}:{kind}": 1 for seat in (1, 2, 3) for kind in KINDS}
    daemon.change("fixes", changes=full)
    daemon.play("pair:pyromon")
    yield "gigamons-longest-burn"
    daemon.start_game("gigamons")
    daemon.change("fixes", changes={"elemons:0:floramon": 2, "elemons:1:electromon": 1})
    daemon.play("miss", "pair:electromon")
    yield "gigamons-pair"
    daemon.start_game("gigamons", NAMES[:3], keeping="pairs")
    daemon.play("pair:aeromon")
    yield "gigamons-whose"

    daemon.post("mat", game="gargoyles", mat=MAT)
    daemon.start_game(players=NAMES[:3], mat=MAT, rules={"spinner": "cardboard"})
    daemon.play("spin:3", "spin:5")
    daemon.change("turn", seat=0)
    yield "mat"
    daemon.start_game(players=NAMES, light=True)
    daemon.play("spin")
    yield "light"
    daemon.change("end")
    daemon.play("tally")
    yield "count"
    ready = {one["id"]: one["rules"] for one in daemon.request("/api/shelf")[1]["ready"]}
    daemon.start_game("any", NAMES, rules=ready["hands-and-feet"] | {"every": 60})
    daemon.play("spin")
    yield "hands-and-feet"
    daemon.start_game("any", NAMES, rules=ready["act-it-out"])
    daemon.play("start", "point")
    daemon.post("pause", paused=True)
    yield "act-it-out"
    daemon.start_game("any", NAMES, rules=ready["card-rounds"])
    for points in ([12, 0, -5, 30], [7, None, 21, 4]):
        daemon.change("rounds", points=points)
    yield "card-rounds"
    daemon.post("spinner", action="spin")
    yield "just-spin"
    daemon.post("spinner", action="close")


def show_the_table(daemon, page):
    """A play page that is open already wakes up, which is much quicker than loading it."""
    if page.evaluate(_MARK_AS_OLD):
        page.evaluate(SET_HIDDEN, False)
    else:
        page.goto(daemon.url)
    page.wait_for_selector("#choices > :last-child:not([data-old])")


def tour(daemon, page):
    """Yields a name whenever the page shows something new. It reads no words, in any language."""

    def visit(path, ready="main"):
        page.goto(daemon.url + path)
        page.wait_for_selector(ready)

    def more(button, ready="dialog[open]"):
        page.click("#more")
        page.click(button)
        page.wait_for_selector(ready)

    visit("/", "#seats input")
    yield "first-visit"
    page.evaluate(SET_HIDDEN, True)  # or it would draw each step on the way to the next state
    for name in tables(daemon):
        show_the_table(daemon, page)
        yield name
        if name == "finish":
            visit("/history/2")
            yield "one-game"
        elif name == "gargoyles-card":
            page.click("#more")
            page.wait_for_selector("#menu[open]")
            yield "menu"
            for sheet, button, ready in (
                ("go-back", "[data-open=moments]", "[data-step]"),
                ("confirm", "#end", "#confirm[open]"),
            ):
                page.keyboard.press("Escape")
                more(button, ready)
                yield sheet
            visit("/fix")
            yield "fix"
        elif name == "gigamons-flip":
            page.click("#story .why >> nth=0")
            yield "why"
            visit("/watch", ".player")
            yield "watch"
        elif name == "card-rounds":
            page.click("#enter-round")
            page.wait_for_selector("#round[open]")
            yield "a-round"
            visit("/watch", "#rounds td")
            yield "watch-rounds"
            visit("/new")
            page.check("[value='any:fruit']")
            page.click("#own-rules summary")
            yield "change-the-rules"
        elif name == "mat":
            page.click("#show-mat")
            yield "pawns"
            visit("/watch", ".player")
            yield "watch-mat"
        page.evaluate(SET_HIDDEN, True)
    guides = ("guide/gargoyles", "guide/gigamons")
    others = ("history", "wins", "rigged", "players", "invite", "language", "panel")
    for path in ("new", "mat/gargoyles", *guides, *others):
        visit(f"/{path}")
        yield path.replace("/", "-")
