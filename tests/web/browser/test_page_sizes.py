from itertools import cycle

from companion.i18n import languages
from tests.support.browser import axe_faults
from tests.tours.other_pages import SCREENS, page_tour, show_on

# What sticks out of the screen or of its own box, and each control that is too small to tap.
MISFITS = """() => {
    const misfits = [], screen = document.documentElement.clientWidth;
    if (document.documentElement.scrollWidth > screen) misfits.push("the page");
    const boxes = "h1, h2, p, li, label, legend, button, a, summary, .pick span, .card";
    for (const element of document.querySelectorAll(boxes)) {
        if (!element.checkVisibility() || element.matches(".unseen")) continue;
        const {width, height, right} = element.getBoundingClientRect();
        const contents = document.createRange();
        contents.selectNodeContents(element);
        const spills = right > screen || contents.getBoundingClientRect().right > right + 1;
        const tiny = element.matches("button, .button") && Math.min(width, height) < 43.5;
        if (spills || tiny) misfits.push(element.outerHTML.slice(0, 120));
    }
    return misfits;
}"""
HARDEST = ((320, 568, 100), (360, 640, 200), (667, 331, 100))
# The other states are checked with the play page's.
FOR_AXE = ("new", "mat-in-play", "history-2", "names", "people", "fix", "settings")


def pytest_generate_tests(metafunc):
    """The quick tests take German on tour in test_every_page.py."""
    metafunc.parametrize("language", languages() if metafunc.config.getoption("--long") else ["fr"])


def test_every_form_and_record_fits_every_screen(phone, daemon, language, rounds):
    page = phone("/language", locale=language, is_mobile=False)
    misfits, hardest = {}, cycle(HARDEST)
    for name in page_tour(daemon, page):
        for screen in rounds([next(hardest)], SCREENS):
            show_on(page, *screen)
            misfits[name, screen] = page.evaluate(MISFITS)
        if name in rounds(("people", "settings"), FOR_AXE):
            for theme in rounds(("dark",), ("dark", "light")):
                page.emulate_media(color_scheme=theme)
                assert axe_faults(page) == [], name
    assert {where: found for where, found in misfits.items() if found} == {}
