import pytest
from playwright.sync_api import expect

from tests.support.rules import MAT


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).tap()


def started(page, daemon):
    press(page, "Start")
    page.wait_for_selector("#prompt:visible")
    return daemon.state["match"]


def test_recent_players_seat_order_who_starts_and_a_preset(phone, daemon):
    daemon.start_game(players=("Ada", "Ben"))
    daemon.start_game()
    page = phone("/new")
    page.get_by_role("radio", name="Gigamons").check()
    press(page, "+ Ada")
    page.get_by_label("Who starts").select_option("Ada")
    press(page, "Move player 3 up", "Remove player 1")
    page.get_by_role("radio", name="Little kids").check()
    page.reload()
    match = started(page, daemon)
    assert ([p["name"] for p in match["players"]], match["turn"]) == (["Ada", "Leo"], 0)
    assert match["rules"] == {"powers": "friendly", "stealing": False, "ending": "no_matches"}
    page.goto(f"{daemon.url}/new")
    expect(page.get_by_role("radio", name="Little kids")).to_be_checked()


@pytest.mark.any_daemon
def test_back_after_starting_does_not_return_to_the_form(phone, daemon):
    daemon.start_game()
    page = phone()
    press(page, "More")
    page.get_by_role("link", name="New game").tap()
    started(page, daemon)
    page.go_back()
    expect(page.locator("#prompt")).to_have_text("Mia, spin to see who starts.")


def test_a_start_whose_answer_was_lost_opens_the_game(phone, daemon):
    page = phone("/new", failing_requests=True)
    page.route("**/api/matches", lambda route: (route.fetch(), route.abort()), times=1)
    assert started(page, daemon)["id"] == 1


def test_names_stay_text_on_every_page(phone, daemon):
    names = ["<img src=x onerror=f()>", "\"'&{{7*7}}{1}"]
    daemon.start_game(players=names)
    daemon.play("spin", "card:gargoyle")
    daemon.change("end")
    page = phone()
    for path in (
        "/",
        "/watch",
        "/fix",
        "/new",
        "/history",
        "/history/1",
        "/wins",
        "/rigged",
        "/players",
    ):
        page.goto(daemon.url + path)
        expect(page.locator("main")).to_contain_text(names[0])
        expect(page.locator("img[src=x]")).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_teaching_the_mat_and_choosing_homes(phone, daemon):
    page = phone("/new", failing_requests=True)
    page.get_by_role("link", name="Teach it your mat").tap()
    palette = page.locator(".palette").bounding_box()
    for space in MAT[:-6]:
        page.tap(f"[data-space={space}]")
    assert page.locator(".palette").bounding_box() == pytest.approx(palette, abs=1)
    press(page, "Save")
    expect(page.locator("#toast")).to_have_text("A mat has exactly 4 castles, and this one has 3.")
    page.reload()
    press(page, "Space 2: claw", "Remove space", "Castle", "Save")
    page.get_by_text("Homes on your mat").tap()
    page.locator(".homes select").first.select_option("12")
    board = started(page, daemon)["board"]
    assert (board["spaces"], board["pawns"]) == (["castle", "castle", *MAT[2:-6]], [12, 1])


@pytest.mark.any_daemon
def test_a_fix_keeps_its_edits_when_play_moves_on(phone, daemon):
    daemon.start_game()
    page = phone("/fix", failing_requests=True)
    page.get_by_label("Leo: Gargoyles").select_option("3")
    daemon.play("spin", "card:villain", "spin", "card:gargoyle")
    press(page, "Save the fix")
    expect(page.get_by_label("Mia: Villains")).to_have_value("1")
    expect(page.get_by_label("Leo: Gargoyles")).to_have_value("3")
    daemon.play("spin", "card:night")
    press(page, "Save the fix")
    expect(page.locator(".score")).to_have_text(["−1", "3"])
    expect(page.locator("#story")).to_have_text("Fixed (Leo): Gargoyles from 1 to 3.")


def test_ending_early_hiding_bringing_back_and_resuming(phone, daemon):
    daemon.start_game("gigamons")
    daemon.play("pair:polymon")
    daemon.start_game()
    daemon.play(*["spin", "card:gargoyle"] * 2)
    page = phone()
    press(page, "More", "End the game", "Yes, end the game")
    expect(page.locator("#finish h2")).to_have_text("Mia and Leo share the win!")
    page.goto(f"{daemon.url}/history/1")
    press(page, "Hide this game", "Bring back")
    page.wait_for_selector("[data-hide]")
    page.get_by_label("Back to past games").tap()
    with page.expect_download() as download:
        page.get_by_role("link", name="Spreadsheet (CSV)").tap()
    assert "shared win" in download.value.path().read_text(encoding="utf-8-sig")
    press(page, "Resume")
    expect(page.locator("#prompt")).to_have_text("Which tile came with Polymon?")


def test_each_child_keeps_their_castle(phone, daemon):
    first, second, third, fourth = [n for n, space in enumerate(MAT) if space == "castle"]
    daemon.post("mat", game="gargoyles", mat=MAT)
    daemon.start_game()
    page = phone("/new")
    page.get_by_text("Homes on your mat").tap()
    press(page, f"Space {fourth + 1}", f"Space {third + 1}", "Move player 2 up", "+ Add a player")
    page.reload()
    assert started(page, daemon)["board"]["homes"] == [third, fourth, first]
    page.goto(f"{daemon.url}/new")
    press(page, "Remove player 3", "Move player 2 up")
    page.get_by_text("Homes on your mat").tap()
    expect(page.get_by_role("combobox", name="Mia")).to_have_value(str(fourth))
    page.get_by_role("combobox", name="Leo").select_option(str(second))
    assert started(page, daemon)["board"]["homes"] == [fourth, second]


def test_names_are_typed_and_picked_without_surprises(phone, daemon):
    daemon.start_game()
    daemon.start_game("gigamons", players=("", ""))
    page = phone("/new")
    press(page, "+ Mia", "+ Leo")
    first, last = page.locator("#seats input").all()
    assert [
        (field.input_value(), field.get_attribute("enterkeyhint")) for field in (first, last)
    ] == [
        ("Mia", "next"),
        ("Leo", "go"),
    ]
    first.fill("はな")
    first.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    expect(first).to_be_focused()

    first.fill("x" * 26)
    last.press("Enter")
    expect(first).to_be_focused()
    expect(first).to_have_accessible_description(f"“{'x' * 26}” is 2 letters too long.")
    first.fill("x" * 24)
    page.get_by_role("checkbox", name="Pairs only").check()
    match = started(page, daemon)
    assert (match["id"], match["keeping"], len(match["players"])) == (3, "pairs", 2)


def test_a_draft_says_that_it_is_one_and_can_be_discarded(phone, daemon):
    page = phone("/new")
    page.get_by_role("radio", name="Gigamons").check()
    page.get_by_role("radio", name="Little kids").check()
    expect(page.locator("#draft")).to_be_hidden()
    page.get_by_role("link", name="How to play").tap()
    expect(page.locator("main")).to_contain_text("This guide follows your house rules")
    page.get_by_role("link", name="Back", exact=True).tap()
    expect(page.get_by_role("radio", name="Little kids")).to_be_checked()
    press(page, "Discard")
    expect(page.get_by_role("radio", name="Gargoyles")).to_be_checked()
    expect(page.locator("#draft")).to_be_hidden()


def test_a_mat_mended_in_mid_game_is_offered_to_that_game(phone, daemon):
    daemon.post("mat", game="gargoyles", mat=MAT)
    daemon.start_game(mat=MAT)
    page = phone("/mat/gargoyles")
    press(page, "Space 1: castle", "Remove space", "Blank")
    expect(page.locator("#spaces button").first).to_have_accessible_name("Space 1: blank")
    page.reload()
    press(page, "Discard")
    expect(page.locator("#spaces button").first).to_have_accessible_name("Space 1: castle")
    press(page, "Space 2: claw", "Remove space", "Blank", "Save", "Use it in this game too")
    page.wait_for_selector("#prompt:visible")
    assert daemon.state["match"]["board"]["spaces"] == ["castle", "blank", *MAT[2:]]


@pytest.mark.any_daemon
def test_a_fix_that_another_phone_has_made_is_done(phone, daemon):
    daemon.start_game()
    page = phone("/fix", failing_requests=True)
    page.get_by_label("Leo: Gargoyles").select_option("1")
    fixed = daemon.change("fixes", changes={"gargoyles:1": 1})
    press(page, "Save the fix")
    page.wait_for_selector("#prompt:visible")
    assert daemon.state["step"] == fixed["step"]


@pytest.mark.any_daemon
def test_fix_follows_play_and_says_when_its_game_has_gone(phone, daemon):
    daemon.start_game()
    page = phone("/fix", failing_requests=True)
    daemon.play("spin", "card:gargoyle")
    press(page, "All this is right")
    expect(page.locator("#toast")).to_contain_text("Check the table again")
    expect(page.get_by_label("Mia: Gargoyles")).to_have_value("1")
    page.get_by_label("Mia: Villains").select_option("1")

    rematch = daemon.change("rematch")
    press(page, "Save the fix")
    expect(page.locator("#replaced")).to_be_visible()
    assert daemon.state["step"] == rematch["step"]


@pytest.mark.any_daemon
def test_a_settled_game_is_fixed_only_on_purpose(phone, daemon):
    daemon.start_game()
    daemon.play("spin", "card:gargoyle")
    finished = daemon.change("end")["match"]["id"]
    daemon.change("rematch")
    daemon.play("spin")
    daemon.change("resume", match=finished)
    page = phone("/fix")
    expect(page.get_by_role("button", name="Save the fix")).to_be_disabled()
    page.get_by_label("Change this finished game").check()
    expect(page.get_by_role("button", name="Save the fix")).to_be_enabled()


@pytest.mark.parametrize("daemon", ['[web]\ntable_code = "1234"'], indirect=True)
def test_a_phone_whose_code_has_changed_is_told_and_asked_for_the_new_one(phone, daemon):
    page = phone("/?code=1234", failing_requests=True)
    page.goto(f"{daemon.url}/history")
    page.context.clear_cookies()
    page.get_by_role("link", name="Download a backup").tap()
    page.get_by_role("link", name="Enter the table code").tap()
    page.get_by_label("Table code").fill("12 34")
    press(page, "Join", "+ Add a player")
    page.context.clear_cookies()
    press(page, "Start")
    expect(page.get_by_role("alert").first).to_contain_text("that did not count")
    page.get_by_label("Table code").fill("1234")
    press(page, "Join")
    assert len(started(page, daemon)["players"]) == 3


@pytest.mark.any_daemon
def test_start_waits_for_its_script(phone, daemon):
    page, held = phone("/history"), []
    page.route("**/static/js/new-game/new.js", lambda route: held.append(route))
    page.goto(f"{daemon.url}/new", wait_until="commit")
    start = page.get_by_role("button", name="Start", exact=True)
    expect(start).to_be_disabled()
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(start).to_be_enabled()


def test_a_symbol_that_was_picked_survives_typing_and_a_visit_to_the_guide(phone, daemon):
    page = phone("/new")
    page.get_by_label("Another symbol for player 1").tap()
    page.get_by_label("Player 1", exact=True).fill("Mia")
    page.get_by_role("link", name="How to play").tap()
    page.get_by_label("Back").tap()
    assert started(page, daemon)["players"][0]["symbol"] == "triangle"
