"""Any game on a phone and a television."""

from playwright.sync_api import expect

from tests.support.browser import LAYOUT_FAULTS, axe_faults

SIX = ("Mia", "Leo", "Ana", "Tom", "Zoe", "Christopher")


def test_a_card_game_for_six_keeps_its_points(phone, daemon):
    daemon.start_game("any", SIX, rules={"dice": 2, "wins": "lowest", "target": 30})
    page = phone()
    page.get_by_label("+1 for Leo").click()
    page.get_by_label("Points for Zoe").click()
    for key in ("−", "1", "5", "Enter"):
        page.click(f"#keypad [data-key='{key}']")
    expect(page.locator(".score")).to_have_text(["0", "1", "0", "0", "−15", "0"])
    page.keyboard.press("6")
    page.wait_for_selector("#points[open]")
    assert axe_faults(page) == []
    page.keyboard.type("37\n")
    page.click("[data-choice=spin]")
    expect(page.locator("#story")).to_contain_text("make")
    match = daemon.state["match"]
    assert (sum(match["dice"]), len(match["dice"]), match["turn"]) == (match["spin"], 2, 1)
    for arrow, die in zip(("#arrow", "#second-arrow"), match["dice"], strict=True):
        assert f"rotate({60 * (die - 1)}deg)" in page.get_attribute(arrow, "style")
    assert page.evaluate(LAYOUT_FAULTS, True) == []
    page.click("#aside button")
    expect(page.locator("#finish h2")).to_have_text("Zoe wins!")


def test_a_colour_game_is_set_up_shelved_and_taken_off_again(phone, daemon):
    page, title = phone(), "<b>Orchard</b>"
    page.check("[name=game][value=any]")
    page.click("#own-rules summary")
    page.fill("[name=own-title]", title)
    page.select_option("[name=own-spinner]", "words")
    page.fill("[name=own-words]", "<i>red, teal ,owl,")
    page.select_option("[name=own-wins]", "named")
    page.click("#new .primary")
    expect(page.locator("#wheel-face text")).to_have_text(["<i>red", "teal", "owl"])
    expect(page.locator("#title")).to_have_text(title)
    page.click("[data-choice=spin]")
    expect(page.locator("#story")).to_contain_text("Player 1: ")
    word = ["<i>red", "teal", "owl"][daemon.state["match"]["spin"] - 1]
    expect(page.locator("#die text")).to_have_text(word)
    assert word.replace("<i>", "&lt;i&gt;") in page.request.get(daemon.url + "/watch/plain").text()

    page.goto(daemon.url + "/new")
    page.get_by_role("radio", name=title).check()
    page.click("#own-rules summary")
    expect(page.locator("[name=own-words]")).to_have_value("<i>red, teal, owl")
    page.click("#unshelve")
    expect(page.locator("[data-shelved]")).to_be_hidden()
    assert daemon.request("/api/shelf")[1]["shelf"] == []
    page.click("#unshelved button")
    expect(page.locator("[data-shelved]")).to_be_checked()
    assert len(daemon.request("/api/shelf")[1]["shelf"]) == 1


def test_every_ready_made_game_starts_from_its_picture_with_its_own_rules(phone, daemon):
    daemon.start_game("any", SIX)
    page = phone("/new?lang=fr")
    for ready in daemon.request("/api/shelf?lang=fr")[1]["ready"]:
        page.goto(daemon.url + "/new")
        page.get_by_role("radio", name=ready["title"], exact=True).check()
        page.click("#new .primary")
        expect(page.locator("#title")).to_have_text(ready["title"])
        expect(page.locator("#choices .primary")).to_be_visible()
        assert daemon.state["match"]["rules"] == ready["rules"]
    assert daemon.request("/api/shelf")[1]["shelf"] == []


def test_a_round_is_typed_with_enter_and_any_cell_is_mended(phone, daemon):
    daemon.start_game("any", SIX[:3], rules={"faces": 0, "rounds": True, "wins": "lowest"})
    page, tv = phone(), phone("/watch")
    page.click("#enter-round")
    page.wait_for_selector("#round[open]")
    page.keyboard.type("2.5\n")
    expect(page.locator("#round-error")).to_have_text("Points are whole numbers.")
    assert axe_faults(page) == []
    page.get_by_label("Mia", exact=True).fill("25")
    page.keyboard.type("\n-3\n10\n")
    expect(tv.locator("#rounds td")).to_have_text(["25", "−3", "10"])
    page.get_by_label("Round 1, Leo").click()
    page.wait_for_selector("#round[open]")
    page.keyboard.type("4\n")
    expect(page.locator(".score")).to_have_text(["25", "4", "10"])
    assert page.evaluate(LAYOUT_FAULTS, True) == []


def test_quick_points_all_count_keep_the_focus_and_a_second_parent_is_asked(phone, daemon):
    daemon.start_game("any", SIX[:3])
    page = phone()
    page.get_by_label("+1 for Ana").focus()
    for _ in range(5):
        page.keyboard.press("Enter")
    expect(page.locator(".score")).to_have_text(["0", "0", "5"])
    daemon.change("points", seat=0, points=1)
    expect(page.locator(".score")).to_have_text(["1", "0", "5"])
    page.get_by_label("+1 for Mia").click()
    expect(page.locator("#toast")).to_contain_text("Someone else has just entered 1 for Mia")
    page.get_by_label("+1 for Mia").click()
    expect(page.locator(".score")).to_have_text(["2", "0", "5"])


def test_the_timer_counts_down_on_the_page_and_pauses_with_the_menu(phone, daemon):
    daemon.start_game("any", rules={"faces": 0, "timer": 600})
    page = phone()
    page.click("[data-choice=start]")
    expect(page.locator("#countdown")).to_contain_text("9:5")
    page.click("#more")
    expect(page.locator("#countdown")).to_have_class("countdown paused")
