from itertools import cycle

import pytest

from companion.i18n import languages
from tests.support.browser import LAYOUT_FAULTS, WCAG_AA, axe_faults
from tests.tours.table_pages import tour

# A theme changes only colours, so the second needs only these rules.
COLOURS = ["color-contrast", "link-in-text-block"]
# The quick tests give axe one stop of the tour for each set of parts.
UNLIKE = (
    *("first-visit", "finish", "one-game", "gargoyles-landing", "menu", "go-back", "seating"),
    *("fix", "gigamons-flip", "pawns", "watch-mat", "mat-gargoyles", "history", "wins", "panel"),
)


def pytest_generate_tests(metafunc):
    """The quick tests tour in German, the forms' sizes in French, and all the rest in English."""
    if "toured" in metafunc.fixturenames:
        metafunc.parametrize(
            "toured", languages() if metafunc.config.getoption("--long") else ["de"]
        )


def test_every_page_passes_axe_in_both_themes_and_fits_the_width(phone, daemon, toured, rounds):
    page, faults, themes = phone(locale=toured), [], cycle(("light", "dark"))
    for name in tour(daemon, page):
        assert page.get_attribute("html", "lang") == toured, name
        assert page.evaluate("document.documentElement.scrollWidth") == 360, name
        faults += [(name, fault) for fault in page.evaluate(LAYOUT_FAULTS, True)]
        for rules in rounds([WCAG_AA] if name in UNLIKE else [], [WCAG_AA, COLOURS]):
            page.emulate_media(color_scheme=(theme := next(themes)))
            faults += [(name, theme, fault) for fault in axe_faults(page, rules)]
    assert not faults, "\n".join(map(str, faults))


@pytest.mark.parametrize("game", ["gargoyles", "gigamons"])
@pytest.mark.any_daemon
def test_a_guide_fits_one_screen(phone, game):
    guide = phone(f"/guide/{game}?rules={{}}").locator("#guide").bounding_box()
    assert guide["y"] + guide["height"] <= 640


@pytest.mark.parametrize("language", languages())
@pytest.mark.any_daemon
def test_the_first_load_is_light_and_all_from_the_box(phone, daemon, language):
    daemon.start_game()
    page = phone(locale=language)
    page.wait_for_selector("[data-choice]")
    # A phone asks for the tab's icon; the headless shell does not.
    assert page.evaluate(
        "fetch(document.querySelector('link[rel=icon]').href)"
        ".then(async reply => reply.ok && await reply.text())"
    )
    loads = page.evaluate(
        "['navigation', 'resource'].flatMap(kind => performance.getEntriesByType(kind))"
        ".map(entry => [entry.name, entry.encodedBodySize])"
    )
    assert all(url.startswith(daemon.url) and size for url, size in loads)
    headers = 700 * len(loads)  # more than any of our responses has
    assert sum(size for _, size in loads) + headers <= 70_000
