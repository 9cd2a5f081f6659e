"""How many presses or taps it takes to put Spinbox right, on the real panel and in Chromium."""

from collections.abc import Iterator
from itertools import permutations, product
from pathlib import Path

from playwright.sync_api import Locator, Page, sync_playwright

from benchmarks.figures import Figure, at_most
from tests.families.evenings import seeded_box
from tests.support.box import Box
from tests.support.browser import PHONE, launch
from tests.support.daemon import Daemon, until
from tests.support.rules import NAMES
from tests.support.tables import play, start

# Each game at the start of a turn, and with a question open.
MOMENTS = (("gargoyles",), ("gargoyles", "spin"), ("gigamons",), ("gigamons", "pair:polymon"))
SLOW_MS = 2500  # so that the steps are not folded away as a run of very quick presses
CALM_MS = 1500  # so that no tap is taken for the second half of a double one


def presses_to_name(box: Box, moment: tuple[str, ...], turn: int, named: int) -> int:
    game, *choices = moment
    start(box.table, game, NAMES, turn)
    play(box.table, *choices)
    before = box.settle().presses
    box.tap(f"seat{named}") if box.pad else box.menu().pick("Fix", "Whose turn", NAMES[named])
    assert (box.view.turn, box.view.prompt.opens_turn) == (named, True)
    return box.presses - before


def presses_to_hand_over(box: Box, turn: int, finder: int) -> int:
    start(box.table, "gigamons", NAMES, turn)
    play(box.table, "pair:electromon")
    before = box.settle().presses
    box.menu().pick("Whose", NAMES[finder])
    assert box.view.players[finder].holds == {"electromon": 2}
    return box.presses - before


def on_the_box(folder: Path) -> Iterator[Figure]:
    pairs = list(permutations(range(len(NAMES)), 2))
    for where, pad in (("four buttons", False), ("a pad", True)):
        with seeded_box(folder, pad=pad) as (box, _):
            naming = max(presses_to_name(box, at, *two) for at, two in product(MOMENTS, pairs))
            handing = max(presses_to_hand_over(box, *two) for two in pairs)
        yield at_most(f"Presses to name whose turn it is, on {where}, worst", naming, 6)
        yield Figure(f"Presses to give a pair to the right child, on {where}, worst", str(handing))


def taps(page: Page, daemon: Daemon, *controls: Locator) -> int:
    """Taps them in turn, and waits for the change. Returns how many taps the page felt."""
    before = daemon.state["revision"]
    page.goto(daemon.url)
    page.evaluate("() => { window.taps = 0; addEventListener('click', () => taps++, true); }")
    for control in controls:
        page.wait_for_timeout(CALM_MS)
        control.tap()
    until(lambda: daemon.state["revision"] != before)
    return page.evaluate("taps")


def on_a_phone(page: Page, daemon: Daemon) -> Iterator[Figure]:
    daemon.start_game("gigamons", NAMES)
    count = taps(page, daemon, page.get_by_role("button", name=f"{NAMES[2]}'s turn"))
    assert daemon.state["match"]["turn"] == 2
    yield at_most("Taps to name whose turn it is", count, 1)

    page.wait_for_timeout(SLOW_MS)
    daemon.play("pair:electromon")
    page.wait_for_timeout(SLOW_MS)
    count = taps(page, daemon, page.locator("#claim").get_by_role("button", name=NAMES[3]))
    right = daemon.state
    assert right["match"]["players"][3]["holds"] == {"electromon": 2}
    yield at_most("Taps to give a pair to the right child", count, 2)

    page.wait_for_timeout(SLOW_MS)
    daemon.start_game()
    way = ("#more", "[data-open=moments]", f'[data-step="{right["step"]}"]', "#confirm-yes")
    count = taps(page, daemon, *map(page.locator, way))
    assert daemon.state["step"] == right["step"]
    yield at_most("Taps to go back to a game that was replaced", count, 4)


def measure(folder: Path) -> Iterator[Figure]:
    yield from on_the_box(folder)
    with sync_playwright() as playwright, launch(playwright) as browser, Daemon(folder) as daemon:
        yield from on_a_phone(browser.new_page(**PHONE), daemon)
