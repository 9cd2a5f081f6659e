"""The wheel, the scenes, sound, the keyboard, and every screen in the house."""

import io
import re
from itertools import cycle

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import LAYOUT_FAULTS, MOVING, NOTE_SOUNDS, SET_HIDDEN, length_of, wind
from tests.support.daemon import until
from tests.tours.table_pages import tables
from web.app import create_app

LAPTOP = {"viewport": {"width": 1366, "height": 768}, "has_touch": False, "is_mobile": False}
TIGHTEST = [(320, 568), (667, 331), (1024, 768)]
SIZES = [*TIGHTEST, (360, 640), (640, 360), (844, 390), (768, 1024), (1366, 768), (1920, 1080)]
# The number under the arrow's tip, read off the picture itself.
POINTED_AT = """() => {
    const arrow = document.querySelector("#arrow path").getScreenCTM();
    const tip = new DOMPoint(0, -64).matrixTransform(arrow);
    const away = (text) => {
        const {x, y, width, height} = text.getBoundingClientRect();
        return Math.hypot(x + width / 2 - tip.x, y + height / 2 - tip.y);
    };
    const numbers = [...document.querySelectorAll("#wheel-face text")];
    return Number(numbers.sort((a, b) => away(a) - away(b))[0].textContent);
}"""

pytestmark = pytest.mark.any_daemon


def test_every_state_of_the_table_suits_every_screen_and_large_text(phone, daemon, rounds):
    daemon.start_game()
    play, watch = (phone(path) for path in ("/", "/watch"))
    faults, tightest = [], cycle(TIGHTEST)
    for name in tables(daemon):
        screens = ((play, rounds([next(tightest)], SIZES)), (watch, rounds([(960, 540)], SIZES)))
        match = daemon.state["match"]
        for page, sizes in screens:
            page.evaluate(SET_HIDDEN, False)
            if name != "just-spin":
                text = match["prompt"]["text"] if match["prompt"] else match["result"]
                expect(page.locator("#prompt, #finish h2").filter(has_text=text)).to_be_visible()
            for width, height in sizes:
                page.set_viewport_size({"width": width, "height": height})
                found = page.evaluate(LAYOUT_FAULTS, True)
                faults += [(name, page is watch, width, fault) for fault in found]
            page.evaluate(SET_HIDDEN, True)  # so that it skips the steps to the next state
        play.set_viewport_size({"width": 360, "height": 640})
        for percent in rounds([200], [150, 200]):
            play.evaluate(f"document.documentElement.style.fontSize = '{percent}%'")
            faults += [(name, percent, fault) for fault in play.evaluate(LAYOUT_FAULTS, False)]
            answers, stage = (play.locator(part).bounding_box() for part in ("#choices", "#stage"))
            assert answers["y"] < stage["y"] or not match["prompt"], name
        play.evaluate("document.documentElement.style.fontSize = ''")
    assert not faults, "\n".join(map(str, faults))


@pytest.mark.parametrize("push", ["tap", "flick"])
def test_the_arrow_turns_and_lands_on_the_stored_number(phone, daemon, push):
    daemon.start_game(light=True)
    page = phone(**LAPTOP, **MOVING)
    page.clock.install(time=0)
    page.clock.pause_at(1)
    box = page.locator("#wheel .rim").bounding_box()
    assert box["width"] > 300
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + 40)
    page.mouse.down()
    if push == "flick":
        page.mouse.move(box["x"] - 50, box["y"] + 40)
    page.mouse.up()
    expect(page.locator("body")).to_have_class(re.compile("spinning-now"))
    number = daemon.state["match"]["spin"]
    expect(page.locator("#die")).to_have_text("?")
    page.evaluate("document.getElementById('arrow').getAnimations()[0].finished.then(() => {})")
    assert page.evaluate(POINTED_AT) == number
    wind(page, 1200)
    expect(page.locator("#die")).to_have_text(str(number))
    assert page.evaluate(POINTED_AT) == number


def test_with_reduced_motion_nothing_moves(phone, daemon):
    daemon.start_game()
    moves = "moves = 0; Element.prototype.animate = () => moves++"
    page = phone(reduced_motion="reduce", script=moves)
    page.tap("#wheel-face")
    page.tap('[data-choice="card:day"]')
    expect(page.locator("#prompt")).to_have_text("Leo, spin!")
    assert page.evaluate("moves + document.getAnimations().length") == 0


def test_each_scene_plays_moves_only_transforms_and_takes_no_tap(phone, daemon):
    daemon.start_game()
    page = phone(**MOVING)
    page.wait_for_selector("[data-choice]")
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    moved = set()

    def shows(piece):
        expect(page.locator(f"#show {piece}").first).to_be_attached()
        frames = "document.getAnimations().flatMap(one => one.effect.getKeyframes())"
        moved.update(page.evaluate(f"{frames}.flatMap(Object.keys)"))

    daemon.play("spin", "card:gargoyle")
    shows('.flying [href="#i-gargoyle"]')
    daemon.play("spin", "card:day")
    shows(".scene.day")
    daemon.play("spin", "space:battle")
    shows(".scene.battle")
    expect(page.locator("#undo")).to_have_attribute("aria-disabled", "false")
    page.tap("#wheel-face")
    expect(page.locator("#prompt")).to_contain_text("Which card")
    daemon.start_game("gigamons")
    daemon.change("fixes", changes={"elemons:0:electromon": 1, "elemons:1:electromon": 1})
    daemon.play("pair:electromon")
    shows('.scene.summon [href="#i-giga-electromon"]')
    daemon.play("miss", "pair:electromon")
    shows(".scene.steal")
    daemon.change("end")
    shows(".scene.win")
    assert moved - {"offset", "computedOffset", "easing", "composite"} == {"transform", "opacity"}


@pytest.mark.parametrize("path", ["/", "/watch"])
def test_one_tap_turns_on_the_boxs_sounds(phone, daemon, path):
    daemon.start_game("gigamons")
    page = phone(path, script=NOTE_SOUNDS)
    expect(page.locator("#prompt")).to_contain_text("Mia")
    daemon.play("pair:electromon")
    expect(page.locator("#pile")).to_have_text("31 tiles")
    assert page.evaluate("sounds") == []
    page.get_by_role("button", name="Sound").tap()
    daemon.change("undo")
    expect(page.locator("#pile")).to_have_text("33 tiles")
    until(lambda: page.evaluate("sounds") == [length_of("good"), length_of("undo")])


def test_the_tv_speaks_and_says_what_was_undone(phone, daemon):
    daemon.start_game("gigamons")
    daemon.play("pair:electromon", "miss")
    page = phone("/watch", script="speechSynthesis.speak = (line) => said = [line.lang, line.text]")
    expect(page.locator("#prompt")).to_contain_text("Leo")
    page.get_by_label("Read aloud").check()
    daemon.change("undo")
    expect(page.locator("#prompt")).to_contain_text("Mia")
    language, text = page.evaluate("said")
    assert (language, "back" in text, "Mia" in text) == ("en", True, True)
    page.reload()
    expect(page.get_by_text("Tap anywhere to hear")).to_be_visible()
    page.get_by_role("button", name="How are we doing?").click()
    expect(page.get_by_text("Tap anywhere to hear")).to_be_hidden()
    assert page.evaluate("said")[1] == "Mia has no points. Leo has no points."


def test_a_game_by_keyboard(phone, daemon):
    daemon.start_game(players=("Mia", "Leo", "Ada"))
    page = phone(**LAPTOP)

    def press(keys, then):
        expect(page.locator("#undo")).to_have_attribute("aria-disabled", "false")
        for key in keys:
            page.keyboard.press(key)
        expect(page.locator("#prompt")).to_contain_text(then)

    press(["Space"], "What did Mia get?")
    press(["Space", "7"], "Leo, spin!")
    assert daemon.state["match"]["players"][0]["score"] == 1
    press(["Backspace"], "What did Mia get?")
    page.click('[data-choice="card:night"]')
    expect(page.locator("#prompt")).to_have_text("Leo, spin!")
    press(["-"], "Ada, spin!")
    page.click("#undo")
    expect(page.locator("#prompt")).to_have_text("Leo, spin!")
    press(["Space"], "What did Leo get?")  # and not the Undo that was last clicked


def test_the_keyboard_picks_a_victim_and_a_count_of_two_digits(phone, daemon):
    daemon.start_game("gigamons", ("Mia", "Leo", "Ada"))
    daemon.change("fixes", changes={"elemons:1:floramon": 1, "elemons:2:floramon": 1})
    daemon.play("pair:pyromon")
    page = phone(**LAPTOP)
    page.wait_for_selector("[data-choice]")
    page.keyboard.type("8-")
    expect(page.locator("#prompt")).to_contain_text("Leo")
    assert [player["holds"] for player in daemon.state["match"]["players"]][1:] == [
        {"floramon": 1},
        {},
    ]
    daemon.start_game(light=True)
    daemon.play("spin")
    daemon.change("end")
    daemon.play("tally")
    page.reload()
    page.wait_for_selector('[data-choice="count:12"]')
    with page.expect_request("**/api/actions") as sent:
        page.keyboard.type("12")
    assert sent.value.post_data_json["choice"] == "count:12"


def test_the_screen_is_kept_awake_where_the_browser_can(phone, daemon):
    asked = "asked = []; navigator.wakeLock.request = async (kind) => asked.push(kind)"
    page = phone("/watch", script=asked)
    assert page.evaluate("asked") == ["screen"]


OLD = "delete Document.prototype.replaceChildren; delete window.HTMLDialogElement"


@pytest.mark.parametrize("browser_is", [{"script": OLD}, {"java_script_enabled": False}])
def test_an_old_browser_watches_a_page_that_refreshes_itself(phone, daemon, browser_is):
    daemon.start_game("gigamons")
    page = phone("/watch", **browser_is)
    expect(page.locator("footer")).to_contain_text("too old")
    assert "<script" not in page.content()
    daemon.play("miss")
    expect(page.locator("h2")).to_have_text("Leo, turn over two tiles.")


def test_an_old_browser_is_told_so_and_a_new_one_is_not(phone, daemon):
    daemon.start_game()
    expect(phone(script=OLD).locator("#too-old")).to_be_visible()
    expect(phone().locator("#too-old")).to_be_hidden()


def test_a_phone_can_read_the_invitation(browser, table):
    link = "http://192.168.1.23:8080/?code=4821"
    html = create_app(table, invite=lambda: link).test_client().get("/invite").text
    with browser.new_page(color_scheme="dark") as page:
        page.set_content(html)
        picture = Image.open(io.BytesIO(page.locator(".invite svg").screenshot()))
    assert [code.text for code in zxingcpp.read_barcodes(picture)] == [link]
