"""A question as the number pad answers it: each picture beside its key."""

from collections.abc import Mapping
from dataclasses import replace

from PIL.Image import Image

from companion.games.view import Choice, Prompt
from companion.model.snapshot import Playing
from firmware.devices import KeyName
from firmware.panel.draw.canvas import WIDTH
from firmware.panel.draw.icons import symbol
from firmware.panel.draw.text import BODY, BOLD, ENTER, SMALL
from firmware.panel.input.keymap import CAPS, SEAT_KEYS, keys_for
from firmware.panel.screens import stage
from firmware.panel.screens.choices import picture_of
from firmware.panel.screens.notes import Backdrop
from firmware.panel.screens.pictures import LITTLE

Keys = Mapping[KeyName, tuple[Choice, ...]]


def keyed(prompt: Prompt) -> Keys:
    """The answers that need showing: Enter is the usual one, and a digit says itself."""
    keys = keys_for(prompt).items()
    return {key: choices for key, choices in keys if key in CAPS and choices[0].number is None}


def question(playing: Playing, prompt: Prompt, keys: Keys) -> Backdrop:
    """The map of keys, which leaves no room for notes."""
    caps = {CAPS[key]: choices[0] for key, choices in keys.items()}
    if prompt.usual:
        caps[ENTER] = prompt.usual
    symbols = playing.match.symbols
    pictures = {cap: picture_of(replace(choice, shape=""), symbols) for cap, choice in caps.items()}
    image = _map(playing, stage.lead(playing, with_pips=len(caps) <= 6), pictures)
    return Backdrop(image, WIDTH, 0, stage.BOTTOM)


def whose(playing: Playing, choices: tuple[Choice, ...]) -> Image:
    """Which player's, of those who share the key that was pressed."""
    symbols, seats = playing.match.symbols, (choice.seat or 0 for choice in choices)
    pictures = {CAPS[SEAT_KEYS[seat]]: symbol(symbols[seat], LITTLE) for seat in seats}
    return _map(playing, picture_of(choices[0], symbols, 2), pictures)


def _map(playing: Playing, lead: Image | None, pictures: Mapping[str, Image]) -> Image:
    canvas, left = stage.set_stage(playing, is_whole=True), lead.width + 2 if lead else 0
    if lead:
        canvas.put(lead, lead.width // 2, stage.BOTTOM // 2)
    rows = 1 + (len(pictures) > 3)
    columns = -(-len(pictures) // rows)
    width, height = (WIDTH - left + 1) // columns, stage.BOTTOM // rows
    for place, (cap, picture) in enumerate(pictures.items()):
        font = BOLD if width > 28 else BODY if width > 23 else SMALL
        x = left + width * (place % columns) + max(0, width - LITTLE - font.width(cap) - 2) // 2
        y = height * (place // columns) + height // 2
        canvas.put(picture, x + LITTLE // 2, y - 1)
        canvas.text(
            font, min(x + LITTLE + (width > 21), WIDTH - font.width(cap)), y + 9 - font.height, cap
        )
    return canvas.image
