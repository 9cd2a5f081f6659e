"""`python -m docs.tools.readme_pictures` photographs the running product for the manual."""

import io
import time
from itertools import pairwise
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import PHONE, launch
from tests.support.daemon import ROOT, Daemon

IMAGES = ROOT / "docs/images"
STILL = {"reduced_motion": "reduce"}


def photo(page, size):
    return Image.open(io.BytesIO(page.screenshot())).resize(size, Image.Resampling.LANCZOS)


def save(picture, name):
    picture.convert("RGB").save(IMAGES / name, optimize=True)


def one_turn(browser, daemon):
    """A film of the box on screen: the big button spins, and the phone enters the card."""
    daemon.start_game(players=("Mia", "Leo", "Ana"))
    for _ in range(3):  # past the first games, in which hints take turns with the pictures
        daemon.change("rematch")
    daemon.change("fixes", changes={"gargoyles:0": 2, "gargoyles:1": 3, "gargoyles:2": 1})
    daemon.play("spin", "card:gargoyle")
    page = browser.new_page(viewport={"width": 1000, "height": 680})
    page.goto(daemon.url + "/panel")
    card = page.frame_locator("#phone").locator('[data-choice="card:gargoyle"]')
    page.wait_for_timeout(6000)
    frames, times = [], []

    def film(seconds):
        until = time.monotonic() + seconds
        while (now := time.monotonic()) < until:
            frames.append(page.screenshot(clip={"x": 0, "y": 50, "width": 1000, "height": 630}))
            times.append(now)

    film(1)
    page.keyboard.down("Space")
    film(0.2)
    page.keyboard.up("Space")
    film(3.2)
    card.click()
    film(4.5)
    shots = [Image.open(io.BytesIO(one)).convert("RGB").resize((760, 479)) for one in frames]
    every_colour = Image.new("RGB", (760, 3 * 479))
    for row, shot in enumerate((shots[0], shots[len(shots) * 2 // 5], shots[-1])):
        every_colour.paste(shot, (0, row * 479))
    palette = every_colour.quantize(96, Image.Quantize.FASTOCTREE)
    first, *rest = (shot.quantize(palette=palette, dither=Image.Dither.NONE) for shot in shots)
    lengths = [round(1000 * (later - at)) for at, later in pairwise([*times, times[-1] + 1])]
    first.save(IMAGES / "one-turn.gif", save_all=True, append_images=rest, duration=lengths, loop=0)


def card(browser, daemon):
    page = browser.new_page()
    page.goto(daemon.url + "/card")
    page.pdf(path=IMAGES.parent / "card.pdf", format="A4")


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
    daemon.change("fixes", changes={"pile": 0, "gargoyles:0": 5, "gargoyles:1": 4}, checked=True)
    daemon.play("spin", "space:castle")
    step("5-finish", "#finish h2")


if __name__ == "__main__":
    with sync_playwright() as playwright, launch(playwright) as browser:
        for photograph in (one_turn, first_game, card):
            with TemporaryDirectory() as folder, Daemon(folder) as daemon:
                photograph(browser, daemon)
