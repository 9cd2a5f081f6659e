"""Visits the forms and the pages that look back, each at its fullest, on screens of every size."""

import random

from tests.support.browser import SET_HIDDEN
from tests.support.rules import MAT
from tests.tours.table_pages import play_to_the_end

NAMES = ("Mia", "Christopher", "Zoë")
# Width, height, and the text's size in percent.
SCREENS = (
    (320, 568, 100),
    (360, 640, 100),
    (360, 640, 200),
    (667, 331, 100),
    (820, 1180, 100),
    (1920, 1080, 100),
)


def show_on(page, width, height, text):
    page.set_viewport_size({"width": width, "height": height})
    size = "" if text == 100 else f"{text}%"
    page.evaluate("(size) => document.documentElement.style.fontSize = size", size)
    page.evaluate("new Promise(next => requestAnimationFrame(() => requestAnimationFrame(next)))")


def page_tour(daemon, page):
    """Yields a name whenever the page shows something new."""

    def visit(path, ready="main"):
        page.goto(daemon.url + path)
        page.wait_for_selector(ready)

    visit("/new", "#seats input")
    yield "first-visit"
    page.evaluate(SET_HIDDEN, True)  # or the new mat would reload it in the middle of a visit
    daemon.start_game("gigamons", NAMES)
    play_to_the_end(daemon, random.Random(3))
    daemon.post("mat", game="gargoyles", mat=MAT)
    daemon.start_game(players=NAMES, mat=MAT, rules={"daytime": "end_this_turn"})
    daemon.change("fixes", changes={"gargoyles:0": 2, "villains:1": 1})
    daemon.change("seats", add="Grandad")
    daemon.play("spin")
    daemon.change("turn", seat=2)
    daemon.change("seats", out=1)
    daemon.post("respell", old="Zoë", new="Zoé")

    visit("/new", "#seats input")
    page.fill("#seats input >> nth=0", "Maximiliane Wilhelmine Augusta")
    page.reload()
    for summary in page.locator("summary:visible").all():
        summary.click()
    yield "new"
    visit("/mat/gargoyles", "#spaces button")
    yield "mat"
    page.click("[data-space=blank]")
    page.click("#mat .primary")
    page.wait_for_selector("#in-play")
    yield "mat-in-play"
    for path in (
        "history",
        "history/1",
        "history/2",
        "players",
        "language",
        "settings",
        "card",
    ):
        visit(f"/{path}")
        yield path.replace("/", "-")
    daemon.start_game("gigamons", NAMES)
    daemon.play("pair:geomon", "done")
    visit("/fix")
    yield "fix"
    six = (*NAMES, "Ben", "Ada", "Grandad")
    daemon.start_game("any", six, rules={"title": "W" * 30, "faces": ["Regenbogen", "crow"]})
    daemon.play("spin")
    daemon.change("points", seat=1, points=-99999)
    visit("/fix")
    yield "fix-points"
    daemon.change("end")
    page.evaluate("sessionStorage.clear()")  # the draft from before is of another game
    visit("/new", "#seats input")
    page.click("[data-shelved]")
    yield "new-from-the-shelf"
    for path in ("rigged", "wins", "guide/gargoyles?match=2", "guide/gigamons", "panel"):
        visit(f"/{path}")
        yield path.replace("/", "-").partition("?")[0]
