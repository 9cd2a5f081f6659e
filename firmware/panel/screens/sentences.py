"""A step in whole sentences, for "Show that again"."""

from companion.games.view import Choice, Event
from companion.model.snapshot import Playing
from firmware.panel.draw.canvas import DARK, HEIGHT, WIDTH, Canvas, largest
from firmware.panel.draw.icons import has_icon, icon
from firmware.panel.draw.names import about
from firmware.panel.draw.text import BIG, BODY, BOLD, MARKS, SMALL
from firmware.panel.screens.hands import Hands
from firmware.panel.screens.notes import Backdrop, Note
from firmware.panel.screens.scoreboard import seat_asked
from firmware.panel.screens.spin import draw_spin

FOOT = HEIGHT - SMALL.height


def announcing(playing: Playing, event: Event, hands: Hands) -> tuple[Backdrop, tuple[Note, ...]]:
    """A screen for one event, and its sentence in as many parts as that takes."""
    prompt = playing.view.prompt
    behind = _backdrop(playing, event, hands, prompt.usual if prompt else None)
    picture = "" if event.headline or behind.left else event.icon
    return behind, tuple(behind.parts(Note(picture, about(playing.match, event.text), event)))


def _backdrop(playing: Playing, event: Event, hands: Hands, usual: Choice | None) -> Backdrop:
    """The question stays along the bottom, since a press still answers it."""
    canvas, prompt = Canvas(), playing.view.prompt
    left = draw_spin(canvas, playing, event.seat) if event.spin else 0
    if prompt:
        brief, seat = about(playing.match, prompt.brief), seat_asked(playing.view)
        asked = brief if seat is None else f"{MARKS[playing.match.symbols[seat]]} {brief}"
        _draw_foot(canvas, asked, hands.tap(usual.label) if usual else "")
    if event.headline:
        headline = about(playing.match, event.headline)
        picture = icon(event.icon).width + 4 if has_icon(event.icon) else 0
        font = largest(headline, WIDTH - left - picture, (BIG, BOLD, BODY, SMALL))
        x = max(left, (left + WIDTH - picture - font.width(headline)) // 2)
        if picture:
            canvas.icon(event.icon, x + picture // 2 - 2, 10)
        canvas.text(font, x + picture, 10 - font.height // 2, headline)
    top, bottom = 21 if event.headline else 0, FOOT - 2 if prompt else HEIGHT
    return Backdrop(canvas.image, left, top, bottom, is_loud=True)


def _draw_foot(canvas: Canvas, first: str, last: str) -> None:
    """Where both do not fit, it says what the button does."""
    canvas.plate(0, FOOT - 1, WIDTH, SMALL.height + 1)
    if SMALL.width(f"{first}  {last}") > WIDTH - 4 or not last:
        canvas.centred(SMALL, FOOT, last or first, ink=DARK)
    else:
        canvas.text(SMALL, 2, FOOT, first, DARK)
        canvas.text(SMALL, WIDTH - 2 - SMALL.width(last), FOOT, last, DARK)
