"""The Settings page, with the box on screen as the key."""

from pathlib import Path

from playwright.sync_api import expect

from tests.support.daemon import until

BACKUP = Path(__file__).parents[2] / "product/stored/format-2.db"


def hold(daemon, word):
    until(lambda: word in daemon.request("/api/panel/speech")[1]["said"][-1]["text"])
    daemon.post("panel/buttons", button="main", down=True)
    until(lambda: daemon.request("/api/settings")[1].get("pending") is None)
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
    hold(daemon, "code")
    expect(page.locator("select[name='web.table_code']")).to_have_value("Your own")
    assert daemon.request("/api/settings")[0] == 403
