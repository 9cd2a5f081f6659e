"""Every control of the play page counts once: after a lost answer, a double tap, or two parents."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.support.browser import wind

# While `deaf` is set, the stream tells the page nothing.
DEAFNESS = """{
    const listen = EventSource.prototype.addEventListener;
    EventSource.prototype.addEventListener = function (kind, listener) {
        listen.call(this, kind, (event) => window.deaf || listener(event));
    };
}"""

pytestmark = pytest.mark.any_daemon


def gargoyles(*choices, **options):
    def lay(daemon):
        daemon.start_game(players=("Mia", "Leo", "Ada"), **options)
        for choice in choices:
            daemon.play(choice)

    return lay


def gigamons(*choices, **options):
    def lay(daemon):
        daemon.start_game("gigamons", **options)
        for choice in choices:
            daemon.play(choice)

    return lay


def after(lay, route, **body):
    return lambda daemon: (lay(daemon), daemon.change(route, **body))


def in_doubt(daemon):
    daemon.start_game()
    daemon.change("turn", seat=1)
    daemon.change("fixes", changes={"pile": 0})
    daemon.play("spin")


def spinner(daemon):
    daemon.post("spinner", action="open")


def more(*buttons):
    return ("#more", *buttons)


A_CARD = gargoyles("spin", "card:gargoyle")
# How the table is laid, and the taps of which the last makes the change. A pair is typing.
CONTROLS = {
    "an answer": (gigamons(), ['[data-choice="pair:electromon"]']),
    "the usual answer": (gigamons(), ["[data-choice=miss]"]),
    "Spin": (gargoyles(light=True), ["[data-choice=spin]"]),
    "the wheel": (gargoyles(light=True), ["#wheel-face"]),
    "an ending": (gigamons(light=True), ["#aside >> text=End the game"]),
    "Undo": (gigamons("miss", "miss", "miss"), ["#undo"]),
    "Undo the new game": (gigamons(), ["#undo", "#confirm-yes"]),
    "a player": (gargoyles(), ['#players [data-seat="2"]']),
    "whose card": (A_CARD, ["#claim >> text=Ada"]),
    "agreeing to a count": (after(gargoyles("spin"), "end"), ["#agree"]),
    "going on": (gargoyles("spin"), ["#wheel-face", "#go-on"]),
    "a remedy": (in_doubt, ["#aside button"]),
    "Just play": (A_CARD, more("#stop-scoring")),
    "Go back": (A_CARD, more("[data-open=moments]", ".hurry summary", "[data-step] >> nth=1")),
    "Come back": (after(A_CARD, "seats", out=2), ['#players [data-seat="2"]']),
    "End the game in More": (gigamons(light=True), more("#end", "#confirm-yes")),
    "Play again at the finish": (after(A_CARD, "end"), ["#choices >> text=Play again"]),
    "the plain spinner": (spinner, ["#choices .primary"]),
    "Back to the game": (spinner, ["text=Back to the game"]),
}
EVERY_CONTROL = list(CONTROLS.items())  # the two quick tests take half each


def paused(page):
    page.wait_for_selector("#choices button")
    page.clock.install(time=0)
    page.clock.pause_at(1)
    return page


def middle(page, selector):
    box = page.locator(selector).first.evaluate(
        "one => (one.scrollIntoView({block: 'nearest'}), one.getBoundingClientRect().toJSON())"
    )
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def reach(page, taps):
    """Makes all the taps but the last, and gives the place of that one."""
    for tap in taps[:-1]:
        if isinstance(tap, tuple):
            page.fill(*tap)
            continue
        page.touchscreen.tap(*middle(page, tap))
        if tap == "#more":
            page.wait_for_selector("#menu[open]")
        wind(page, 500)
    return middle(page, taps[-1])


def lay_table(page, daemon, lay):
    page.evaluate("deaf = false")
    daemon.post("spinner", action="close")
    lay(daemon)
    with page.expect_response("**/api/events"):
        page.evaluate("dispatchEvent(new Event('online'))")
    state = daemon.state
    while page.get_attribute("html", "data-match") != str(state["match"]["id"]):
        wind(page, 100)
    wind(page, 3000)


def is_change(request):
    return request.method == "POST"


def test_a_double_tap_on_any_control_counts_once(phone, daemon, rounds):
    daemon.start_game()
    page = paused(phone())
    sent = []
    page.on("request", lambda request: is_change(request) and sent.append(request.url))
    for name, (lay, taps) in rounds(EVERY_CONTROL[::2], EVERY_CONTROL):
        print(name)  # for a failure that is only a timeout
        lay_table(page, daemon, lay)
        sent.clear()
        place = reach(page, taps)
        with page.expect_response(lambda response: is_change(response.request)) as answer:
            page.touchscreen.tap(*place)
        assert answer.value.ok, (name, answer.value.json())
        answer.value.finished()
        wind(page, 250)
        page.touchscreen.tap(*place)
        wind(page, 2000)
        assert len(sent) == 1, (name, sent)
        assert page.url == daemon.url + "/", name
        assert page.locator("dialog[open]").count() == 0, name


def answer_with(json, route, _request):
    route.fulfill(json=json)


def lose_the_answer(route):
    route.fetch()
    route.abort()


def test_any_control_counts_once_when_its_answer_is_lost_and_it_is_tapped_again(
    phone, daemon, rounds
):
    daemon.start_game()
    page = paused(phone(failing_requests=True, script=DEAFNESS))
    changes = daemon.url + "/api/*"
    for name, (lay, taps) in rounds(EVERY_CONTROL[1::2], EVERY_CONTROL):
        lay_table(page, daemon, lay)
        before = daemon.state
        page.evaluate("deaf = true")
        moments = daemon.request("/api/timeline")[1]  # so that the same one is chosen again
        page.route("**/api/timeline", partial(answer_with, moments))
        page.route(
            changes,
            lambda route: lose_the_answer(route) if is_change(route.request) else route.fallback(),
        )
        page.touchscreen.tap(*reach(page, taps))
        expect(
            page.locator("#toast, dialog[open] .error").filter(has_text="did not answer")
        ).to_be_visible()
        page.unroute(changes)
        once = daemon.state
        assert once != before, name
        wind(page, 500)
        still_open = page.locator("dialog[open]").count()
        place = reach(page, taps[-1:] if still_open else taps)
        with page.expect_response(lambda response: is_change(response.request)) as answer:
            page.touchscreen.tap(*place)
        assert answer.value.ok, (name, answer.value.json())
        assert daemon.state == once, name
        expect(page.locator("dialog[open]")).to_have_count(0)


def test_once_the_stream_shows_that_a_tap_landed_the_page_says_so(phone, daemon):
    daemon.start_game("gigamons")
    page = paused(phone(failing_requests=True, script=DEAFNESS))
    page.evaluate("deaf = true")
    page.route("**/api/actions", lose_the_answer, times=1)
    page.tap('[data-choice="pair:electromon"]')
    expect(page.locator("#toast")).to_contain_text("did not answer")
    page.evaluate("deaf = false; dispatchEvent(new Event('online'))")
    expect(page.locator("#toast")).to_contain_text("Your tap did count")
    wind(page, 1500)
    page.tap('[data-choice="pair:electromon"]')
    wind(page, 500)
    assert daemon.state["match"]["players"][0]["holds"] == {"electromon": 2}


@pytest.mark.parametrize(
    ("lay", "button"),
    [
        (gigamons(), "[data-choice=miss]"),
        (gigamons(), '[data-choice="pair:geomon"]'),
        (gargoyles("spin"), '[data-choice="nothing"]'),
        (gargoyles(), "[data-choice=spin]"),
        (gigamons("miss", "miss", "miss"), "#undo"),
        (after(A_CARD, "end"), "#choices .primary"),
    ],
    ids=["no match", "geomon", "over Spin", "spin", "undo", "rematch"],
)
def test_two_parents_two_seconds_apart_count_once(phone, daemon, lay, button):
    lay(daemon)
    mum, dad = phone(), paused(phone())
    place = middle(dad, button)
    with mum.expect_response(lambda response: is_change(response.request)):
        mum.tap(button)
    once = daemon.state
    expect(dad.locator("#undo")).to_have_attribute("aria-disabled", "true")
    wind(dad, 2000)
    dad.touchscreen.tap(*place)
    wind(dad, 500)
    assert daemon.state == once
    on_a_button = dad.evaluate(
        "([x, y]) => !!document.elementFromPoint(x, y).closest('button')", place
    )
    if on_a_button:
        expect(dad.locator("#toast")).to_contain_text("Someone else was quicker")
        with dad.expect_response(lambda response: is_change(response.request)) as honest:
            dad.touchscreen.tap(*place)
        assert honest.value.json()["revision"] > once["revision"]


def test_a_different_answer_from_the_second_parent_counts_at_once(phone, daemon):
    daemon.start_game("gigamons")
    page = paused(phone())
    daemon.play("miss")
    expect(page.locator("#prompt")).to_contain_text("Leo")
    wind(page, 1000)
    page.tap('[data-choice="pair:electromon"]')
    expect(page.locator("#pile")).to_have_text("31 tiles")


def test_two_phones_each_rename_another_player(phone, daemon):
    daemon.start_game()
    cards = [phone("/players").locator(f'[data-seat="{seat}"]') for seat in (0, 1)]
    for card, name in zip(cards, ("Mina", "Leon"), strict=True):
        card.get_by_text("Change the name").tap()
        card.get_by_label("The right name").fill(name)
    for card in cards:
        with card.page.expect_navigation():
            card.get_by_text("Only in this game").tap()
    assert [player["name"] for player in daemon.state["match"]["players"]] == ["Mina", "Leon"]
