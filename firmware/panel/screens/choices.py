"""An answer as a picture, and as words."""

from collections.abc import Sequence

from PIL.Image import Image

from companion.games.view import Choice
from companion.model.symbols import SYMBOLS
from firmware.panel.draw.canvas import Canvas
from firmware.panel.draw.icons import has_icon, symbol
from firmware.panel.draw.language import in_words
from firmware.panel.draw.names import sentence
from firmware.panel.draw.text import BOLD, MARKS
from firmware.panel.screens.pictures import LITTLE, drawn, numeral, on_a_card


def picture_of(choice: Choice | None, symbols: Sequence[str], scale: int = 1) -> Image:
    """None is the resting place of the ring."""
    if choice is None or has_icon(choice.icon):
        is_card = choice is not None and choice.shape == "card"
        name = choice.icon if choice else "question"
        return on_a_card(name, scale) if is_card else drawn(name, (), LITTLE * scale)
    if choice.number is not None:
        return numeral(choice.number, 32 if scale > 1 else 12)
    if choice.seat is not None:
        return symbol(symbols[choice.seat], LITTLE * scale)
    lettering, letters = Canvas(), in_words(choice.label)[:2]
    BOLD.draw(lettering.image, (LITTLE - BOLD.width(letters)) // 2, 2, letters)
    return lettering.image.crop((0, 0, LITTLE, LITTLE)).resize((LITTLE * scale,) * 2)


def choice_words(choice: Choice, names: Sequence[str], symbols: Sequence[str] = SYMBOLS) -> str:
    label = sentence(choice.label, names, symbols)
    if choice.seat is not None and choice.icon:
        return f"{MARKS[symbols[choice.seat]]} {label}"
    return label
