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
    page.locator("#menu").get_by_text(name, exact=True).tap()


def test_one_tap_names_the_turn_and_the_scores_between_become_unsure(phone, daemon):
    daemon.start_game(players=THREE)
    page = phone()
    button(page, "It is Ada's turn").tap()
    expect(page.locator("#prompt")).to_have_text("Ada, spin!")
    expect(page.locator(".score")).to_have_text(["0", "0", "0"])
    expect(page.locator("#unsure")).to_be_visible()


def test_one_tap_agrees_to_the_whole_count_and_the_finish_offers_another(phone, daemon):
    daemon.start_game()
    daemon.play("spin", "card:gargoyle", "spin")
    daemon.change("end")
    page = phone()
    expect(page.locator(".believed")).to_have_text("1")
    button(page, "Everybody's numbers are right").tap()
    expect(page.locator("#finish h2")).to_have_text("Mia wins!")
    button(page, "Count the cards").tap()
    expect(page.locator("#prompt")).to_have_text("How many Gargoyles does Mia have?")


def test_children_who_play_alone_get_one_big_button_and_no_scores(phone, daemon):
    daemon.start_game()
    daemon.play("spin")
    for _ in range(2):
        daemon.change("go-on")
    page = phone()
    expect(page.locator("#house-rules")).to_have_text("Just play")
    page.tap("#wheel-face")
    expect(page.locator("#prompt")).to_have_text("Mia, spin!")
    expect(page.locator(".score")).to_have_text(["", ""])


def test_a_name_inside_a_sentence_is_kept_from_a_browsers_translation(phone, daemon):
    daemon.start_game(players=("Rose", "Al"))
    daemon.play("spin", "card:gargoyle")
    expect(phone().locator("#story [translate=no]")).to_have_text(["Rose"])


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
    expect(page.locator("#unsure")).to_be_visible()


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


def test_going_back_to_another_game_is_asked_about_and_can_be_undone(phone, daemon):
    daemon.start_game("gigamons")
    daemon.play(*["miss"] * 4)
    right = daemon.play("pair:electromon")
    daemon.start_game()
    page = phone()
    more(page, "Go back")
    page.tap(".hurry summary >> nth=0")  # the test's own steps come faster than any toddler's
    page.tap(f'[data-step="{right["step"]}"]')
    button(page, "Yes, go back").tap()
    expect(page.locator("#pile")).to_have_text("31 tiles")
    button(page, "Undo going back").tap()
    expect(page.locator("#pile")).to_have_text("32 cards")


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


def test_leaving_a_game_in_progress_asks_first(phone, daemon):
    daemon.start_game("gigamons")
    playing = daemon.play("pair:electromon")
    page = phone()
    more(page, "End the game")
    expect(page.get_by_role("dialog", name="Are you sure?")).to_be_visible()
    assert daemon.state["step"] == playing["step"]
    with page.expect_response("**/api/*") as answer:
        page.tap("#confirm-yes")
    assert answer.value.json()["step"] != playing["step"]


def test_a_child_sits_out_comes_back_and_another_joins(phone, daemon):
    daemon.start_game("gigamons")
    page = phone(failing_requests=True)
    more(page, "Players")
    button(page, "Sit out").first.tap()
    expect(page.locator(".player").first).to_contain_text("Sitting out")
    more(page, "Players")
    button(page, "Sit out").tap()
    expect(page.locator("#toast")).not_to_be_empty()
    page.get_by_label("Name of the new player").fill("Ada")
    button(page, "Join in").tap()
    button(page, "Mia comes back").tap()
    expect(page.locator(".player:not(.out) .name")).to_have_text(list(THREE))


def test_turns_only_has_the_battle_spin_in_plain_sight(phone, daemon):
    daemon.start_game()
    page = phone()
    more(page, "Just play")
    expect(page.locator("#house-rules")).to_have_text("Just play")
    page.tap("[data-choice=spin]")
    expect(page.locator("[data-choice=battle]")).to_be_in_viewport(ratio=1)
    page.tap("[data-choice=battle]")
    expect(page.locator("#die.landed")).to_be_visible()
    expect(page.locator("#prompt")).to_have_text("Leo, spin!")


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
