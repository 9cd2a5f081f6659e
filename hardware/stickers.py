"""A sheet of key stickers for each game, from the panel's own key map and icons.

No picture is listed here: a few games are played, and each digit gets what it most often means.
"""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from html import escape
from typing import Any, NamedTuple

from companion.games import GAMES
from companion.games.game import Game
from companion.games.view import Prompt
from companion.model.setup import set_up
from firmware.devices import KeyName
from firmware.panel.draw.icons import icon
from firmware.panel.input.keymap import CAPS, DIGITS, GRID, SEAT_KEYS, keys_for
from hardware.picture import FAINT, box, tag, text


class Sticker(NamedTuple):
    icon: str
    meaning: str
    is_card: bool = False


# In tenths of a millimetre. The sheet prints whole on A4 and on US Letter.
WIDTH, MARGIN, TOP, GAME_HEIGHT = 1800, 40, 230, 1080
SIDE, PICTURE, PITCH = 120, 88, 190  # the top of a key is about 12 mm wide
ROWS: tuple[tuple[KeyName | None, ...], ...] = (
    (None, "seat0", "seat1", "backspace"),
    ("key7", "key8", "key9", "seat2"),
    ("key4", "key5", "key6", "seat3"),
    ("key1", "key2", "key3", "enter"),
    ("key0", None, "dot", None),
)
PRINTED = {**CAPS, "enter": "Enter", "backspace": "Backspace", "dot": ". (Del)"}
IN_EVERY_GAME: dict[KeyName, Sticker] = {
    **{key: Sticker(f"seat-{seat}", f"Player {seat + 1}") for seat, key in enumerate(SEAT_KEYS)},
    "enter": Sticker("spin", "The big button"),
    "backspace": Sticker("undo", "Undo"),
    "dot": Sticker("menu", "Menu"),
}


def questions(game: Game[Any]) -> Iterator[Prompt]:
    dice = random.Random(0)
    for _ in range(10):
        state = game.start(set_up(game.id, ("A", "B", "C"), first=0), [])
        while prompt := game.view(state).prompt:
            yield prompt
            choice = dice.choice(prompt.choices)
            answer = f"{choice.id}:{dice.randint(1, 6)}" if choice.spins else choice.id
            state = game.apply(state, answer, [])


def stickers(game: Game[Any]) -> dict[KeyName, Sticker]:
    meanings: dict[KeyName, Counter[Sticker]] = defaultdict(Counter)
    for prompt in questions(game):
        for key, (choice, *_) in keys_for(prompt).items():
            if key in DIGITS and choice.icon:
                meanings[key][Sticker(choice.icon, choice.label, choice.shape == "card")] += 1
    return {key: seen.most_common(1)[0][0] for key, seen in meanings.items()} | IN_EVERY_GAME


def picture(name: str, x: int, y: int, ink: str) -> str:
    """The icon's own pixels, centred on (x, y)."""
    image = icon(name).convert("L")
    width, height = image.size
    pixels = image.tobytes()
    runs = (
        f"M{run.start()} {row}h{len(run[0])}v1h-{len(run[0])}z"
        for row in range(height)
        for run in re.finditer(rb"\xff+", pixels[row * width : (row + 1) * width])
    )
    scale = PICTURE / max(width, height)
    place = f"translate({x} {y}) scale({scale:.2f}) translate({-width / 2} {-height / 2})"
    return tag("path", d="".join(runs), fill=ink, transform=place, data_icon=name)


def pad(game: Game[Any], top: int) -> Iterator[str]:
    found = stickers(game)
    yield text(escape(game.title), MARGIN, top, 48, font_weight="bold")
    for row, keys in enumerate(ROWS):
        for column, key in enumerate(keys):
            if key is None or key not in found:
                continue
            x, y = MARGIN + column * PITCH, top + 60 + row * PITCH
            # As on the OLED, a card is dark on light, and all else light on dark.
            paper, ink = ("#fff", "#000") if found[key].is_card else ("#000", "#fff")
            shapes = box(x, y, SIDE, SIDE, paper, rx=12, stroke="#000", stroke_width=2)
            # A digit stays readable in the corner, since it still enters counts.
            middle = SIDE // 2 + (9 if key in DIGITS else 0)
            shapes += picture(found[key].icon, x + middle, y + middle, ink)
            if key in DIGITS:
                shapes += text(CAPS[key], x + 8, y + 19, 28, ink, font_weight="bold")
            yield tag("g", shapes, data_game=game.id, data_key=key)
            yield text(PRINTED[key], x + SIDE / 2, y + SIDE + 26, 28, FAINT, text_anchor="middle")
    for line, key in enumerate(key for key in (*GRID, "key0", *IN_EVERY_GAME) if key in found):
        y = top + 80 + 54 * line
        yield text(PRINTED[key], 1120, y, 32, font_weight="bold", text_anchor="end")
        yield text(escape(found[key].meaning), 1160, y, 32)


def draw() -> str:
    # In Any game digits are digits, and a game with no pictures has nothing to stick on.
    games = [game for game in GAMES.values() if not game.own_rules]
    games = [game for game in games if stickers(game) != IN_EVERY_GAME]
    height = TOP + GAME_HEIGHT * len(games)
    advice = (
        "Print at 100%: each square is 12 mm wide. Stick it on the key that is named beneath it.",
        "Pads differ in where Backspace and the signs lie, so go by the names.",
    )
    shapes = [
        tag("title", "Spinbox: stickers for the number pad"),
        box(0, 0, WIDTH, height, "#fff"),
        text("Spinbox: stickers for the number pad", MARGIN, 40, 56, font_weight="bold"),
        *(text(words, MARGIN, 105 + 44 * row, 32, FAINT) for row, words in enumerate(advice)),
    ]
    for index, game in enumerate(games):
        shapes += pad(game, TOP + GAME_HEIGHT * index)
    return tag(
        "svg",
        "\n".join(["", *shapes, ""]),
        xmlns="http://www.w3.org/2000/svg",
        width=f"{WIDTH // 10}mm",
        height=f"{height // 10}mm",
        viewBox=f"0 0 {WIDTH} {height}",
        font_family="Helvetica, Arial, sans-serif",
    )
