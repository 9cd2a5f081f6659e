import random
import re

import pytest
from playwright.sync_api import expect

from tests.families.box_of_tiles import RealTiles
from tests.support.browser import MOVING
from tests.support.rules import MAT, NAMES

POINTS = {"card:gargoyle": 1, "card:villain": -1}


def tap(page, choice):
    """Taps a choice, and waits until the page shows what came of it."""
    with page.expect_response("**/api/actions") as sent:
        page.tap(f'[data-choice="{choice}"]')
    match = sent.value.json()["match"]
    page.clock.run_for(2000)
    expect(page.locator("#prompt" if match["prompt"] else "#finish h2")).to_have_text(
        match["prompt"]["text"] if match["prompt"] else match["result"]
    )
    return match


def hurry(page):
    """Lets `tap` wind the page's clock, and ends each animation within a frame or two."""
    page.clock.install()
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 100})


def scrolls(page):
    boxes = "[document.documentElement, document.querySelector('main')]"
    return page.evaluate(f"{boxes}.some(box => box.scrollHeight > box.clientHeight + 1)")


def test_a_whole_game_of_gargoyles_from_the_first_visit(phone, daemon, rounds):
    page, rng = phone(**MOVING), random.Random(1)
    page.get_by_label("Player 1", exact=True).fill("Mia")
    page.get_by_label("Player 2", exact=True).fill("Leo")
    page.get_by_role("button", name="Start").tap()
    expect(page.locator("#prompt")).to_have_text("Mia, spin to see who starts.")
    if cards_left := rounds(6, None):
        daemon.change("fixes", changes={"pile": cards_left}, checked=True)
        expect(page.locator("#pile")).to_have_text(f"{cards_left} cards")
    hurry(page)
    page.clock.run_for(2000)
    match, scores = daemon.state["match"], {"Mia": 0, "Leo": 0}
    while prompt := match["prompt"]:
        choice = "space:castle" if prompt["id"] == "landing" else "spin"
        if prompt["id"] == "landing" and match["pile"]:
            choice = rng.choice(["card:gargoyle", "card:gargoyle", "card:villain", "card:day"])
        scores[match["players"][match["turn"]]["name"]] += POINTS.get(choice, 0)
        match = tap(page, choice)
    expect(page.locator(".score")).to_have_text([str(n).replace("-", "−") for n in scores.values()])
    best = [name for name, score in scores.items() if score == max(scores.values())]
    expect(page.locator(".winner .name")).to_have_text(best)
    page.get_by_role("button", name="Play again").tap()
    expect(page.locator("#pile")).to_have_text("32 cards")
    page.get_by_role("button", name="Undo the new game").tap()
    page.get_by_role("button", name="Yes, bring it back").tap()
    expect(page.locator(".winner .name")).to_have_text(best)


@pytest.mark.any_daemon
def test_a_whole_game_of_gigamons_fits_the_screen(phone, daemon, rounds):
    match = daemon.start_game("gigamons", NAMES)["match"]
    page, tiles, places = phone(), RealTiles(random.Random(4), memory=0.7), set()
    hurry(page)
    while match["pile"] > rounds(8, 33):
        match = daemon.play(tiles.answer_to(match["prompt"]))["match"]
    page.reload()
    while match["prompt"]:
        if match["prompt"]["id"] == "flip":
            places.add(tuple(page.locator('[data-choice="pair:geomon"]').bounding_box().values()))
            assert not scrolls(page)
        match = tap(page, tiles.answer_to(match["prompt"]))
    assert len(places) == 1
    expect(page.locator("#finish li")).to_have_count(4)


@pytest.mark.any_daemon
def test_the_usual_gargoyles_turn_fits_and_cards_keep_their_places(phone, daemon):
    names = ["Maximiliana Wolfeschlege", "🦄" * 24, "Женя", "مريم"]
    rules = {"spinner": "cardboard", "daytime": "end_this_turn", "battle_win": "discard"}
    daemon.start_game(players=names, rules=rules)
    daemon.play("spin:1")
    page = phone()
    villain = page.locator('[data-choice="card:villain"]')
    place = villain.bounding_box()
    assert not scrolls(page)
    daemon.play("space:battle", "spin:1")
    expect(page.locator("#prompt")).to_contain_text("Which card")
    assert villain.bounding_box() == place


def test_undo_names_what_it_undoes(phone, daemon):
    daemon.start_game("gigamons")
    daemon.play("pair:electromon")
    page = phone()
    page.get_by_role("button", name="Undo Mia: Electromon").tap()
    expect(page.locator("#story")).to_contain_text("Undone: Mia: Electromon")
    expect(page.locator("#undo")).to_be_disabled()


@pytest.mark.any_daemon
def test_the_phone_keeps_a_spin_to_itself_until_the_box_has_landed(phone, daemon):
    daemon.start_game()
    page = phone()
    page.wait_for_selector("[data-choice=spin]")
    page.clock.install(time=0)
    page.clock.pause_at(1)
    number = daemon.play("spin")["match"]["spin"]
    expect(page.locator("#die")).to_have_text("?")
    page.clock.run_for(1150)
    assert "moves" not in page.locator("main").text_content()
    page.clock.run_for(100)
    expect(page.locator("#die")).to_have_text(str(number))
    expect(page.locator("#announcer")).to_have_text(f"Mia moves {number}. What did Mia get?")


@pytest.mark.any_daemon
def test_a_ruling_says_why_and_on_whose_authority(phone, daemon):
    daemon.start_game(rules={"daytime": "end_this_turn"})
    daemon.play("spin", "card:day")
    page = phone()
    expect(page.locator("#house-rules")).to_have_text("Go home, miss no turn")
    page.get_by_role("button", name="Why?").tap()
    expect(page.get_by_role("dialog")).to_contain_text(
        re.compile("house rule.*only sends you home", re.S)
    )


@pytest.mark.any_daemon
def test_turns_are_spoken_only_once_asked_for(phone, daemon):
    daemon.start_game("gigamons")
    page = phone(script="said = []; speechSynthesis.speak = (line) => said.push(line.text)")
    tap(page, "miss")
    assert page.evaluate("said") == []
    page.get_by_role("button", name="More").tap()
    page.get_by_label("Read aloud").check()
    page.reload()
    tap(page, "miss")
    assert [line for line in page.evaluate("said") if line] == [daemon.state["speech"]]


@pytest.mark.any_daemon
def test_the_mat_shows_where_the_pawns_are_and_one_can_be_corrected(phone, daemon):
    daemon.start_game(mat=MAT, rules={"spinner": "cardboard"})
    daemon.play("spin:3")
    page = phone()
    page.get_by_role("button", name="Mat").tap()
    expect(page.locator("#board li")).to_have_text(["Mia: 4, blank", "Leo: 7, castle"])
    page.get_by_role("link", name="Fix the table").tap()
    page.get_by_label("Leo: Pawn").select_option("9: Villain")
    page.get_by_role("button", name="Save the fix").tap()
    expect(page.locator("#board li").last).to_have_text("Leo: 9, villain")


@pytest.mark.any_daemon
def test_a_light_game_ends_in_a_tally(phone, daemon):
    daemon.start_game("gigamons", light=True)
    page = phone()
    tap(page, "next")
    page.get_by_role("button", name="End the game").tap()
    for choice in ("tally", "count:1", "count:3"):
        match = tap(page, choice)
    assert match["result"] == "Leo wins!"


def test_the_plain_spinner_from_the_first_page(phone, daemon):
    page = phone()
    page.get_by_role("button", name="Just spin").tap()
    page.get_by_role("button", name="Spin", exact=True).tap()
    expect(page.locator("#die.landed")).to_have_text(re.compile("[1-6]"))
    assert page.locator("#die").text_content() == str(daemon.state["spinner"]["number"])
    page.get_by_role("button", name="Put the spinner away").tap()
    expect(page.get_by_role("heading", name="New game")).to_be_visible()


@pytest.mark.any_daemon
def test_more_shows_at_most_twelve_rows(phone, daemon):
    daemon.start_game()
    daemon.play("spin")
    daemon.change("undo")
    page = phone()
    page.tap("#more")
    page.wait_for_selector("#menu[open]")
    assert page.locator("#menu :is(a, button:not([data-close]), input):visible").count() == 12


def test_a_newcomer_spins_in_two_taps_and_sees_the_box_and_the_phone_answer(phone, daemon):
    page = phone("/panel", viewport={"width": 1280, "height": 720}, is_mobile=False)
    beside = page.frame_locator("#phone")
    expect(beside.locator("#about")).to_contain_text("Spinbox spins")
    beside.get_by_role("button", name="Start").click()
    beside.locator("[data-choice=spin]").click()
    expect(beside.locator("#prompt")).to_contain_text("Player 2")

    daemon.start_game("any", ("Mia", "Leo", "Ana"))
    for where, next_up in ((beside.locator("#title"), "Leo"), (page.locator("#oled"), "Ana")):
        expect(beside.locator("[data-choice=spin]")).to_have_attribute("aria-disabled", "false")
        page.wait_for_timeout(1100)  # for the box, which takes no press just after a reel
        where.click()
        page.keyboard.press("Space")
        expect(beside.locator("#prompt")).to_contain_text(next_up)
    assert daemon.state["match"]["depth"] == 2
