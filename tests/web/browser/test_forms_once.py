"""Every control of the forms counts once, however it is tapped and whatever the Wi-Fi loses."""

import pytest
from playwright.sync_api import expect

from tests.support.rules import MAT

# The second tap goes to whatever then lies there. This fails if the page has left before it.
DOUBLE_TAP = """async (control) => {
    control.scrollIntoView({block: "center"});
    const {x, y, width, height} = control.getBoundingClientRect();
    const tap = () => document.elementFromPoint(x + width / 2, y + height / 2)
        .dispatchEvent(new MouseEvent("click", {bubbles: true, cancelable: true}));
    tap();
    await new Promise((resolve) => setTimeout(resolve, 250));
    tap();
}"""
# The stream would bring the answer that is to be lost.
NO_STREAM = "EventSource = class { addEventListener() {} close() {} }"


def count_once(page, control, route):
    """Taps and loses the answer, then tries again as the page advises, with a double tap."""
    keys, losing = [], True

    def deliver(request):
        keys.append(request.request.headers["idempotency-key"])
        answer = request.fetch()
        assert answer.ok, answer.text()
        return request.abort() if losing else request.fulfill(response=answer)

    page.route(f"**/api/{route}", deliver)
    control.click()
    expect(page.locator("#toast")).to_contain_text("did not answer")
    losing = False
    with page.expect_navigation():
        control.evaluate(DOUBLE_TAP)
    page.unroute(f"**/api/{route}")
    assert len(set(keys)) == 1
    assert len(keys) <= 2


@pytest.fixture
def page(phone):
    return phone("/language", failing_requests=True, script=NO_STREAM)


@pytest.fixture
def visit(page, daemon):
    return lambda path: page.goto(daemon.url + path)


@pytest.fixture
def once(page, daemon):
    def tap(name, route, group=None):
        within = page.get_by_role("group", name=group) if group else page
        count_once(page, within.get_by_role("button", name=name, exact=True), route)
        return daemon.state

    return tap


@pytest.fixture
def one_step(once, daemon):
    def tap(name, route, group=None):
        before = daemon.state["match"]["depth"]
        match = once(name, route, group)["match"]
        assert match["depth"] == before + 1
        return match

    return tap


def scores(match):
    return [player["score"] for player in match["players"]]


def test_each_way_to_begin_counts_once(visit, once):
    assert once("English", "language")["language"] == "en"
    visit("/new")
    assert once("Just spin", "spinner")["spinner"] == {"number": None, "spins": 0}
    visit("/new")
    assert once("Start", "matches")["match"]["id"] == 1


@pytest.mark.long
def test_each_fix_counts_once(page, daemon, visit, one_step):
    daemon.start_game(players=("Mia", "Leo", "Ada"))
    daemon.play("spin", "card:gargoyle")
    visit("/fix")
    assert scores(one_step("Leo", "hand-over", "Was that someone else's?")) == [0, 1, 0]
    visit("/fix")
    assert one_step("Mia", "turn", "Whose turn is it?")["turn"] == 0
    visit("/fix")
    page.get_by_role("radio", name="Ada").check()
    assert scores(one_step("Gargoyle", "remedies")) == [0, 1, 1]
    visit("/fix")
    page.get_by_label("Ada: Gargoyles").fill("2")
    assert scores(one_step("Save the fix", "fixes")) == [0, 1, 2]
    visit("/fix")
    assert one_step("No cards left", "remedies")["pile"] == 0
    visit("/fix")
    assert one_step("Turns only", "remedies")["keeping"] == "turns"


@pytest.mark.long
def test_each_change_to_the_records_counts_once(page, daemon, visit, once, one_step):
    daemon.start_game()
    daemon.start_game(players=("Mia", "Leo", "Ada"))
    daemon.play("spin", "card:gargoyle")
    daemon.post("respell", old="Leo", new="Léo")
    visit("/players")
    page.get_by_text("Change the name").first.tap()
    page.get_by_label("The right name").first.fill("Maya")
    for name, route, names in (
        ("In every game", "respell", ["Maya", "Léo", "Ada"]),
        ("Undo", "respell/undo", ["Mia", "Léo", "Ada"]),
    ):
        assert [player["name"] for player in once(name, route)["match"]["players"]] == names

    visit("/mat/gargoyles")
    daemon.post("mat", game="gargoyles", mat=MAT)
    page.reload()
    once("Save", "mat")
    daemon.start_game(mat=MAT)
    visit("/mat/gargoyles")
    for name in ("Blank", "Save"):
        page.get_by_role("button", name=name, exact=True).tap()
    assert one_step("Use it in this game too", "apply-mat")["board"]["spaces"] == [*MAT, "blank"]

    visit("/history/2")
    once("Hide this game", "hide")
    once("Bring back", "hide")
    expect(page.get_by_role("button", name="Hide this game")).to_be_visible()
    assert once("Resume", "resume")["match"]["id"] == 2
