"""A key or a tap enters what was meant, and the page shows what is so."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import wind
from tests.support.rules import MAT
from tests.web.browser.test_once import middle, paused
from tests.web.browser.test_screens import LAPTOP


@pytest.mark.any_daemon
def test_each_count_is_typed_afresh_and_shows(phone, daemon):
    daemon.start_game(light=True)
    daemon.play("spin")
    daemon.change("end")
    daemon.play("tally")
    page = paused(phone(**LAPTOP))
    for digit in "311":
        page.keyboard.press(digit)
        expect(page.locator("#typed")).to_have_text(f"{digit} ↵")
        page.keyboard.press("Enter")
        expect(page.locator("#typed")).to_be_empty()
        wind(page, 500)
    page.keyboard.press("0")
    expect(page.locator(".score")).to_have_text(["2", "1"])


@pytest.mark.any_daemon
def test_space_is_the_big_button_unless_one_has_tabbed_and_azerty_has_digits(phone, daemon):
    daemon.start_game("gigamons", ("Mia", "Leo", "Ada"))
    daemon.play("miss", "miss")
    page = paused(phone(**LAPTOP))

    def then(player, press, *keys):
        with page.expect_response("**/api/*"):
            press(*keys)
        expect(page.locator("#prompt")).to_contain_text(player)
        wind(page, 500)

    then("Leo", page.click, "#undo")
    then("Ada", page.keyboard.press, "Space")
    then("Mia", page.keyboard.press, "Enter")
    page.keyboard.press("Tab")
    page.focus("#undo")
    then("Ada", page.keyboard.press, "Space")
    then("Ada", page.dispatch_event, "body", "keydown", {"key": "&", "code": "Digit1"})
    then("Mia", page.dispatch_event, "body", "keydown", {"key": "-", "code": "Digit6"})
    assert daemon.state["match"]["players"][2]["holds"] == {"aeromon": 2, "electromon": 2}


@pytest.mark.any_daemon
def test_a_second_tap_on_the_last_castle_does_not_leave_the_winner(phone, daemon):
    daemon.start_game(rules={"deck_size": 1})
    daemon.play("spin", "card:gargoyle", "spin")
    page = paused(phone())
    page.tap('[data-choice="space:castle"]')
    expect(page.locator("#finish h2")).to_have_text("Mia wins!")
    wind(page, 1000)
    page.touchscreen.tap(*middle(page, "#choices a"))
    wind(page, 1000)
    assert page.url == f"{daemon.url}/"
    expect(page.locator("#story")).to_be_empty()  # the reason is given once


@pytest.mark.parametrize("card", ["gargoyle", "night"])
@pytest.mark.any_daemon
def test_a_second_parent_is_told_though_the_card_has_given_way(phone, daemon, card):
    daemon.start_game()
    daemon.play("spin")
    page = paused(phone())
    place = middle(page, f'[data-choice="card:{card}"]')
    once = daemon.play(f"card:{card}")
    expect(page.locator("#prompt")).to_have_text("Leo, spin!")
    wind(page, 1500)
    page.touchscreen.tap(*place)
    expect(page.locator("#toast")).to_contain_text("Someone else was quicker")
    assert daemon.state["step"] == once["step"]


@pytest.mark.any_daemon
def test_sound_that_was_on_shows_that_it_needs_a_tap(phone, daemon):
    daemon.start_game()
    page = phone("/watch")
    page.tap("#sound")
    page.reload()
    expect(page.get_by_text("Tap for sound")).to_be_visible()
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "false")
    page.tap("#sound")
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "true")


@pytest.mark.any_daemon
def test_a_page_of_an_older_edition_reloads_once_nothing_is_being_typed(phone, daemon):
    daemon.start_game("gigamons")
    page = phone()
    page.tap("#more")
    page.wait_for_selector("dialog[open]")
    page.evaluate("document.documentElement.dataset.edition = 'old'")
    daemon.play("miss")
    expect(page.locator("#prompt")).to_contain_text("Leo")
    expect(page.locator("html")).to_have_attribute("data-edition", "old")
    page.keyboard.press("Escape")
    expect(page.locator("html")).to_have_attribute("data-edition", daemon.state["edition"])


@pytest.mark.any_daemon
def test_a_question_shows_the_creature_that_it_asks_about(phone, daemon):
    daemon.start_game("gigamons", keeping="pairs")
    daemon.play("pair:floramon", "player:0", "skip", "pair:geomon")
    expect(phone().locator("#picture use")).to_have_attribute("href", "#i-geomon")


@pytest.mark.any_daemon
def test_forward_to_fix_shows_the_numbers_of_now(phone, daemon):
    daemon.start_game()
    page = phone("/wins")
    page.goto(f"{daemon.url}/fix")
    page.go_back()
    daemon.play("spin", "card:gargoyle")
    page.go_forward()
    expect(page.get_by_label("Mia: Gargoyles")).to_have_value("1")


def test_the_new_game_page_keeps_the_youngest_and_follows_the_mat(phone, daemon):
    daemon.start_game("gigamons", ("Mia", "Leo", "Ada"), first=1)
    page = phone("/new")
    page.get_by_role("button", name="Move player 2 up").tap()
    expect(page.locator("#first :checked")).to_have_text("Leo")
    page.get_by_label("Who starts").select_option("Mia")
    page.get_by_role("button", name="Move player 2 up").tap()
    page.get_by_role("button", name="Move player 2 up").tap()
    daemon.post("mat", game="gargoyles", mat=MAT)
    expect(page.locator(".homes")).to_have_count(1)
    expect(page.locator("#first :checked")).to_have_text("Mia")


def test_children_choose_symbols_on_the_phone_and_the_virtual_box_speaks(phone, daemon):
    speaking = "said = []; speechSynthesis.speak = (line) => said.push(line.text)"
    box, page = phone("/panel", script=speaking), phone("/new")
    page.get_by_label("Player 1", exact=True).fill("Mia")
    page.get_by_label("Another symbol for player 1").tap()
    page.get_by_role("button", name="Start").tap()
    expect(page.locator(".player > .symbol use").first).to_have_attribute(
        "href", "#i-symbol-triangle"
    )
    page.goto(f"{daemon.url}/people")
    page.get_by_role("button", name="Fish").first.tap()
    page.get_by_label("Say the name as").first.fill("Mee-ah")
    page.get_by_role("button", name="Save and hear it").first.tap()
    box.wait_for_function("() => said.includes('Mee-ah.')")
    assert daemon.state["match"]["players"][0]["symbol"] == "fish"
