"""`python -m tests.product.readme_picture` photographs the running product for the manual."""

import io
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import PHONE, launch
from tests.support.daemon import ROOT, Daemon
from tests.web.tour import tables

IMAGES = ROOT / "docs/images"
TV = {"viewport": {"width": 1280, "height": 720}}
STILL = {"reduced_motion": "reduce"}


def photo(page, size):
    return Image.open(io.BytesIO(page.screenshot())).resize(size, Image.Resampling.LANCZOS)


def save(picture, name):
    picture.convert("RGB").save(IMAGES / name, optimize=True)


def overview(browser, daemon):
    """Two phones, and beside them a TV over the box's own screen."""
    picture = Image.new("RGB", (1420, 680), "#d9d5e8")
    phone = browser.new_page(**PHONE, **STILL, device_scale_factor=2)
    tv = browser.new_page(**TV, **STILL, color_scheme="dark")
    for name in tables(daemon):
        if name in ("gargoyles-spin", "gigamons-pair"):
            phone.goto(daemon.url)
            phone.wait_for_selector("[data-choice]")
            picture.paste(photo(phone, (360, 640)), (20 if name == "gargoyles-spin" else 400, 20))
        elif name == "gargoyles-landing":
            tv.goto(daemon.url + "/watch")
            tv.wait_for_selector(".player")
            picture.paste(photo(tv, (620, 349)), (780, 20))
            tv.wait_for_timeout(5000)  # for the box's reel to land
            oled = Image.open(io.BytesIO(daemon.request("/api/panel/frame.png")[1]))
            picture.paste("black", (780, 389, 1400, 660))
            picture.paste(oled.resize((512, 256), Image.Resampling.NEAREST), (834, 396))
    save(picture, "spinbox.png")


def first_game(browser, daemon):
    """What a parent sees at each step."""
    page = browser.new_page(**PHONE, **STILL, device_scale_factor=2)

    def step(name, ready):
        expect(page.locator(ready).first).to_be_visible()
        page.evaluate("document.activeElement.blur()")
        save(photo(page, (270, 480)), f"first-game-{name}.png")

    page.goto(daemon.url)
    page.get_by_label("Player 1", exact=True).fill("Mia")
    page.get_by_label("Player 2", exact=True).fill("Leo")
    step("1-names", "#seats")
    daemon.start_game()
    page.goto(daemon.url)
    step("2-spin", "[data-choice=spin]")
    page.tap("[data-choice=spin]")
    step("3-answer", '[data-choice="card:gargoyle"]')
    page.tap('[data-choice="card:gargoyle"]')
    step("4-next", "#claim")
    daemon.play("spin", "card:villain", "spin", "card:gargoyle")
    daemon.change("fixes", changes={"pile": 0, "gargoyles:0": 5, "gargoyles:1": 4})
    daemon.play("spin", "space:castle")
    step("5-finish", "#finish h2")


if __name__ == "__main__":
    with sync_playwright() as playwright, launch(playwright) as browser:
        for photograph in (overview, first_game):
            with TemporaryDirectory() as folder, Daemon(folder) as daemon:
                photograph(browser, daemon)
