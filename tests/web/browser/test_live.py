import pytest
from playwright.sync_api import expect

from tests.support.browser import SET_HIDDEN


def prompt(page):
    return expect(page.locator("#prompt"))


@pytest.mark.any_daemon
def test_phones_a_tv_and_the_virtual_box_follow_each_other(phone, daemon):
    daemon.start_game()
    box, mum, dad, tv = phone("/panel"), phone(), phone(), phone("/watch")
    box.keyboard.press("Space")
    for page in (mum, dad, tv):
        prompt(page).to_have_text("What did Mia get?")
    mum.tap('[data-choice="card:gargoyle"]')
    for page in (dad, tv):
        expect(page.locator(".score")).to_have_text(["1", "0"])
    expect(tv.locator("main button:not(.why)")).to_have_count(0)
    box.get_by_label("Undo").click()
    prompt(dad).to_have_text("What did Mia get?")


@pytest.mark.any_daemon
def test_of_two_parents_on_the_same_card_the_second_sees_why(phone, daemon):
    daemon.start_game("gigamons")
    page = phone(failing_requests=True)

    def the_other_parent_is_quicker(route):
        daemon.play("pair:electromon")
        route.continue_()

    page.route("**/api/actions", the_other_parent_is_quicker)
    page.tap('[data-choice="pair:electromon"]')
    expect(page.locator("#toast")).to_contain_text(
        "did not count. The last step was “Mia: Electromon”"
    )
    assert daemon.state["match"]["pile"] == 31


@pytest.mark.any_daemon
def test_a_tap_just_after_the_screen_moved_on_is_not_the_next_players(phone, daemon):
    daemon.start_game("gigamons")
    page = phone()
    page.wait_for_selector("[data-choice]")
    page.clock.install(time=0)
    page.clock.pause_at(1)
    revision = daemon.play("miss")["revision"]
    prompt(page).to_contain_text("Leo")
    page.tap("[data-choice=miss]", force=True)
    expect(page.locator("#toast")).to_contain_text("Someone else was quicker: “Mia: No match”")
    assert daemon.state["revision"] == revision


@pytest.mark.any_daemon
def test_offline_says_so_and_catches_up(phone, daemon):
    daemon.start_game("gigamons")
    page = phone(failing_requests=True)
    prompt(page).to_contain_text("Mia")
    page.context.set_offline(True)
    expect(page.locator("#offline")).to_be_visible()
    page.tap("[data-choice=miss]")
    expect(page.locator("#toast")).to_contain_text("did not answer")
    daemon.play("miss")
    page.context.set_offline(False)
    prompt(page).to_contain_text("Leo")
    expect(page.locator("#offline")).to_be_hidden()


@pytest.mark.any_daemon
def test_a_sleeping_phone_drops_its_stream_and_wakes_up_current(phone, daemon):
    daemon.start_game("gigamons")
    page, witness = phone(), phone()
    prompt(page).to_contain_text("Mia")
    page.evaluate(SET_HIDDEN, True)
    daemon.play("miss")
    prompt(witness).to_contain_text("Leo")
    prompt(page).to_contain_text("Mia")
    page.evaluate(SET_HIDDEN, False)
    prompt(page).to_contain_text("Leo")


@pytest.mark.any_daemon
def test_a_silent_stream_is_taken_for_dead(phone, daemon):
    daemon.start_game()
    page = phone()
    page.clock.install()
    page.reload()
    prompt(page).to_contain_text("Mia")
    page.route("**/api/events", lambda route: None)
    page.clock.run_for(13_000)
    expect(page.locator("#offline")).to_be_visible()


def test_a_phone_rides_out_a_daemon_restart(phone, daemon):
    daemon.start_game("gigamons")
    page = phone(failing_requests=True)
    page.tap('[data-choice="pair:polymon"]')
    prompt(page).to_contain_text("Polymon")
    daemon.kill()
    expect(page.locator("#offline")).to_be_visible()
    daemon.start()
    expect(page.locator("#offline")).to_be_hidden()
    page.tap('[data-choice="kind:geomon"]')
    prompt(page).to_contain_text("Leo")


@pytest.mark.any_daemon
def test_a_half_typed_name_survives_play(phone, daemon):
    daemon.start_game("gigamons")
    page = phone("/players")
    page.get_by_label("Name of the new player").fill("Leon")
    daemon.play("miss")
    page.keyboard.type("ie\n")
    expect(page.locator(".name").last).to_have_text("Leonie")


def test_a_waiting_phone_joins_the_game_that_the_box_starts(phone, daemon):
    idle, typing = phone(), phone()
    typing.get_by_label("Player 1", exact=True).fill("Zo")
    daemon.start_game()
    prompt(idle).to_have_text("Mia, spin!")
    expect(typing.get_by_role("link", name="Join it")).to_be_visible()
    expect(typing.get_by_label("Player 1", exact=True)).to_have_value("Zo")


@pytest.mark.parametrize("daemon", ['[web]\ntable_code = "4821"'], indirect=True)
def test_a_visitor_watches_until_they_enter_the_table_code(phone, daemon):
    host = phone("/?code=4821")
    host.get_by_role("button", name="Start").tap()
    visitor = phone()
    prompt(visitor).to_contain_text("Player 1, spin")
    expect(visitor.locator("[data-choice]")).to_have_count(0)
    visitor.get_by_role("link", name="Enter code").tap()
    visitor.get_by_label("Table code").fill("4821")
    visitor.get_by_role("button", name="Join").tap()
    visitor.tap("[data-choice=spin]")
    prompt(host).to_contain_text("Player 2, spin")
