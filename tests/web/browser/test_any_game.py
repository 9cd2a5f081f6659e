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
    page.fill("[name=own-title]", title)
    page.select_option("[name=own-spinner]", "words")
    page.fill("[name=own-words]", "<i>red, blue ,crow,")
    page.select_option("[name=own-wins]", "named")
    page.click("#new .primary")
    expect(page.locator("#wheel-face text")).to_have_text(["<i>red", "blue", "crow"])
    expect(page.locator("#title")).to_have_text(title)
    page.click("[data-choice=spin]")
    expect(page.locator("#story")).to_contain_text("Player 1: ")
    word = ["<i>red", "blue", "crow"][daemon.state["match"]["spin"] - 1]
    expect(page.locator("#die text")).to_have_text(word)
    assert word.replace("<i>", "&lt;i&gt;") in page.request.get(daemon.url + "/watch/plain").text()

    page.goto(daemon.url + "/new")
    page.get_by_role("button", name=title).click()
    expect(page.locator("[name=own-words]")).to_have_value("<i>red, blue, crow")
    page.click("#unshelve")
    expect(page.locator("[data-shelved]")).to_have_count(0)
    assert daemon.request("/api/shelf")[1] == {"shelf": []}
