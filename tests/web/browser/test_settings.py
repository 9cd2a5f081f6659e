"""The Settings page, with the box on screen as the key."""

from pathlib import Path

from playwright.sync_api import expect

from tests.support.daemon import until

BACKUP = Path(__file__).parents[2] / "product/stored/format-2.db"


def hold(daemon, word):
    until(lambda: word in daemon.request("/api/panel/speech")[1]["said"][-1]["text"])
    daemon.post("panel/buttons", button="main", down=True)
    until(lambda: not daemon.request("/api/settings")[1].get("pending"))
    daemon.request("/api/panel/buttons", {"button": "main", "down": False})


def test_a_parent_restores_a_backup_and_sets_a_table_code(phone, daemon):
    daemon.start_game()
    page = phone("/settings", failing_requests=True)
    page.select_option("[name='voice.volume']", "1")
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("[name='voice.volume']")).to_have_value("3")

    page.set_input_files("#backup", BACKUP)
    expect(page.locator("#restore-news")).to_contain_text("4 games")
    page.click("#restore")
    expect(page.locator("#holding")).to_contain_text("Replace all games")
    hold(daemon, "Replace")
    expect(page.locator(".past")).to_have_count(4)

    page.goto(daemon.url + "/settings")
    page.fill("input[name='web.table_code']", "4321")
    page.keyboard.press("Enter")
    expect(page.locator("#holding-mark [data-symbol]:visible")).to_have_count(2)
    page.reload()
    expect(page.locator("#holding")).to_contain_text("new table code")
    hold(daemon, "code")
    expect(page.locator("select[name='web.table_code']")).to_have_value("Your own")
    assert daemon.request("/api/settings")[0] == 403


def test_a_cancelled_code_shows_as_off_and_an_upload_outlasts_a_bad_gateway(phone, daemon):
    page = phone("/settings", failing_requests=True)
    page.select_option("select[name='web.table_code']", "true")
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("select[name='web.table_code']")).to_have_value("false")

    def bad_gateway(route):
        route.fulfill(status=502, body="<h1>Bad Gateway</h1>")

    page.route("**/api/upload/piece*", bad_gateway, times=2)
    page.set_input_files("#backup", BACKUP)
    expect(page.locator("#restore-news")).to_contain_text("4 games")
    page.route("**/api/upload/piece*", bad_gateway)
    page.set_input_files("#backup", BACKUP)
    expect(page.locator("#restore-news")).to_contain_text("did not get through")
