"""The page follows the table when a family forgets, mashes or wanders off."""

import pytest
from playwright.sync_api import expect

from tests.support.rules import MAT

THREE = ("Mia", "Leo", "Ada")

pytestmark = pytest.mark.any_daemon


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def more(page, name):
    button(page, "More").tap()
    page.wait_for_selector("#menu[open]")
    if not button(page, name).is_visible():
        page.tap("#rest summary")
    button(page, name).tap()


def test_one_tap_names_the_turn_and_the_scores_between_become_unsure(phone, daemon):
    daemon.start_game(players=THREE)
    page = phone()
    button(page, "It is Ada's turn").tap()
    expect(page.locator("#prompt")).to_have_text("Ada, spin!")
    expect(page.locator(".score")).to_have_text(["0?", "0?", "0"])
    expect(page.get_by_label("1 turn was not entered")).to_have_count(2)


def test_a_tap_on_the_player_who_is_being_asked_changes_nothing(phone, daemon):
    daemon.start_game()
    asked = daemon.play("spin")
    page = phone()
    button(page, "It is Mia's turn").tap()
    expect(page.locator("#toast")).to_have_text("It is Mia's turn already.")
    assert daemon.state["step"] == asked["step"]


def test_one_tap_gives_a_pair_to_the_child_who_found_it(phone, daemon):
    daemon.start_game("gigamons", THREE)
    page = phone()
    expect(page.locator("#claim")).to_be_hidden()
    page.tap('[data-choice="pair:electromon"]')
    button(page.locator("#claim"), "Ada").tap()
    expect(page.locator(".player").last.get_by_label("Electromon: 2")).to_be_visible()
    assert [player["holds"] for player in daemon.state["match"]["players"]][:2] == [{}, {}]


def test_going_on_is_offered_only_once_a_question_has_stood(phone, daemon):
    daemon.start_game()
    page = phone()
    page.clock.install()
    page.tap("[data-choice=spin]")
    expect(page.locator("#prompt")).to_have_text("What did Mia get?")
    expect(page.locator("#go-on")).to_be_hidden()
    page.clock.run_for(8000)
    button(page, "Leave it and go on").tap()
    expect(page.locator("#prompt")).to_have_text("What did Leo get?")
    expect(page.locator(".score")).to_have_text(["0?", "0"])


def test_a_child_at_the_wheel_is_told_the_question_and_never_answers_it(phone, daemon):
    daemon.start_game()
    asked = daemon.play("spin")
    page = phone()
    for _ in range(3):
        page.tap("#wheel-face")
    expect(page.locator("#toast")).to_have_text("First answer this: What did Mia get?")
    expect(page.locator("#go-on")).to_be_visible()
    assert daemon.state["step"] == asked["step"]


def test_a_lost_pawn_is_shown(phone, daemon):
    daemon.start_game(mat=MAT)
    daemon.change("turn", seat=1)
    page = phone()
    expect(page.locator(".player").first.get_by_label("has lost this pawn")).to_be_visible()
    expect(page.locator("#board li")).to_have_text(["Mia: lost, last seen on 1", "Leo: 7, castle"])


def test_pairs_only_asks_whose_pair_it_is(phone, daemon):
    daemon.start_game("gigamons", THREE, keeping="pairs")
    page = phone()
    expect(page.locator("#house-rules")).to_have_text("Pairs only")
    page.tap('[data-choice="pair:electromon"]')
    page.tap('[data-choice="player:1"]')
    expect(page.locator(".player").nth(1).get_by_label("Electromon: 2")).to_be_visible()


def test_three_taps_go_back_and_one_undoes_that(phone, daemon):
    daemon.start_game("gigamons")
    right = daemon.play("pair:electromon")
    daemon.start_game()
    page = phone()
    more(page, "Go back")
    page.tap(f'[data-step="{right["step"]}"]')
    expect(page.locator("#pile")).to_have_text("31 tiles")
    button(page, "Undo going back").tap()
    expect(page.locator("#pile")).to_have_text("32 cards")


def test_go_back_shows_which_scores_were_unsure(phone, daemon):
    daemon.start_game(players=THREE)
    page = phone()
    button(page, "It is Leo's turn").tap()
    expect(page.locator("#prompt")).to_have_text("Leo, spin!")
    unsure = daemon.state["step"]
    daemon.play("spin")
    more(page, "Go back")
    expect(page.locator(f'[data-step="{unsure}"] > span > b')).to_have_text(["0?", "0", "0"])


def test_undo_asks_at_a_games_start_and_stops_at_a_finished_game(phone, daemon):
    daemon.start_game()
    daemon.play("spin", "card:gargoyle")
    daemon.change("end")
    rematch = daemon.change("rematch")
    page = phone()
    button(page, "Undo the new game").tap()
    button(page, "No, leave it").tap()
    assert daemon.state["step"] == rematch["step"]
    button(page, "Undo the new game").tap()
    button(page, "Yes, bring it back").tap()
    expect(page.locator("#finish h2")).to_have_text("Mia wins!")
    expect(page.locator("#undo")).to_have_js_property("disabled", True)


@pytest.mark.parametrize("command", ["End the game", "Play again"])
def test_leaving_a_game_in_progress_asks_first(phone, daemon, command):
    daemon.start_game("gigamons")
    playing = daemon.play("pair:electromon")
    page = phone()
    more(page, command)
    expect(page.get_by_role("dialog", name="Are you sure?")).to_be_visible()
    assert daemon.state["step"] == playing["step"]
    with page.expect_response("**/api/*") as answer:
        page.tap("#confirm-yes")
    assert answer.value.json()["step"] != playing["step"]


def test_a_child_sits_out_comes_back_and_another_joins(phone, daemon):
    daemon.start_game("gigamons")
    page = phone(failing_requests=True)
    more(page, "Sit out or join")
    button(page, "Sit out").first.tap()
    expect(page.locator(".player").first).to_contain_text("Sitting out")
    more(page, "Sit out or join")
    button(page, "Sit out").tap()
    expect(page.locator("#seating-error")).not_to_be_empty()
    page.get_by_label("Name of the new player").fill("Ada")
    button(page, "Join in").tap()
    button(page, "Mia comes back").tap()
    expect(page.locator(".player:not(.out) .name")).to_have_text(list(THREE))


def test_turns_only_has_the_battle_spin_in_plain_sight(phone, daemon):
    daemon.start_game()
    page = phone()
    more(page, "Turns only")
    expect(page.locator("#house-rules")).to_have_text("Turns only")
    page.tap("[data-choice=spin]")
    expect(page.locator("[data-choice=battle]")).to_be_in_viewport(ratio=1)
    page.tap("[data-choice=battle]")
    expect(page.locator("#die.landed")).to_be_visible()
    expect(page.locator("#prompt")).to_have_text("Leo, spin!")


@pytest.mark.parametrize(
    ("sheet", "field"), [("Rename players", "Player 2"), ("Sit out or join", "Name of the new")]
)
def test_a_name_field_leaves_enter_to_the_ime_and_says_which_name_is_too_long(
    phone, daemon, sheet, field
):
    started = daemon.start_game()
    page = phone(failing_requests=True)
    more(page, sheet)
    name = page.get_by_label(field)
    name.fill("はな")
    # As Safari sends it: the composition has ended, and only the code tells.
    enter = {"type": "keyDown", "key": "Enter", "text": "\r", "windowsVirtualKeyCode": 229}
    page.context.new_cdp_session(page).send("Input.dispatchKeyEvent", enter)
    name.fill("Wolfeschlegelsteinhausenberger")
    name.press("Enter")
    error = page.locator("dialog[open] .error")
    expect(error).to_contain_text("Wolfeschlegel")
    assert error.bounding_box()["y"] >= name.bounding_box()["y"] + name.bounding_box()["height"]
    assert daemon.state["revision"] == started["revision"]


def test_no_number_stands_beside_a_battle_that_is_still_to_be_spun(phone, daemon):
    daemon.start_game()
    daemon.play("spin", "space:battle")
    expect(phone().locator("#die")).to_have_accessible_name("No number yet")


def test_the_plain_spinner_says_that_the_game_is_waiting(phone, daemon):
    daemon.start_game()
    daemon.post("spinner", action="open")
    for path in ("/", "/watch", "/watch/plain"):
        expect(phone(path).locator("main")).to_contain_text("Your game of Gargoyles is waiting.")


def test_the_finish_says_why_and_the_guide_is_this_games(phone, daemon):
    daemon.start_game("gigamons")
    daemon.play("pair:electromon")
    match = daemon.change("end")["match"]
    page = phone()
    assert match["reason"]
    expect(page.locator("#finish p")).to_have_text(" ".join(match["reason"]))
    button(page, "More").tap()
    expect(page.locator("#guide-link")).to_have_attribute(
        "href", f"/guide/gigamons?match={match['id']}"
    )
