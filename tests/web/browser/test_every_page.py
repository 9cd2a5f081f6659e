import pytest
from axe_playwright_python.sync_playwright import Axe

from companion.words import ENGLISH, languages
from tests.support.browser import LAYOUT_FAULTS
from tests.web.tour import tour

WCAG_AA = {
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    "resultTypes": ["violations"],
}
# A theme changes only colours, so the second needs only these. Axe is in the page by then.
COLOUR_FAULTS = """async () => {
    const runOnly = {type: "rule", values: ["color-contrast", "link-in-text-block"]};
    const {violations} = await axe.run({runOnly, resultTypes: ["violations"]});
    return violations.flatMap(({id, nodes}) => nodes.map(node => `${id}: ${node.html}`));
}"""


def test_every_page_passes_axe_in_both_themes_and_fits_the_width(phone, daemon):
    page, faults, axe = phone(reduced_motion="reduce", color_scheme="light"), [], Axe()
    for name in tour(daemon, page):
        results = axe.run(page, options=WCAG_AA)
        if results.violations_count:
            faults.append(f"{name}, light: {results.generate_report()}")
        assert page.evaluate("document.documentElement.scrollWidth") == 360, name
        page.emulate_media(color_scheme="dark")
        faults += [f"{name}, dark: {fault}" for fault in page.evaluate(COLOUR_FAULTS)]
        page.emulate_media(color_scheme="light")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("translation", [code for code in languages() if code != ENGLISH])
def test_every_page_fits_the_width_in_each_language(phone, daemon, translation):
    page, faults = phone(reduced_motion="reduce", locale=translation), []
    for name in tour(daemon, page):
        assert page.get_attribute("html", "lang") == translation, name
        assert page.evaluate("document.documentElement.scrollWidth") == 360, name
        faults += [(name, fault) for fault in page.evaluate(LAYOUT_FAULTS, True)]
    assert not faults, "\n".join(map(str, faults))


@pytest.mark.parametrize("game", ["gargoyles", "gigamons"])
def test_a_guide_fits_one_screen(phone, game):
    guide = phone(f"/guide/{game}").locator("#guide").bounding_box()
    assert guide["y"] + guide["height"] <= 640


@pytest.mark.parametrize("language", languages())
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
    assert sum(size for _, size in loads) + headers <= 60_000
