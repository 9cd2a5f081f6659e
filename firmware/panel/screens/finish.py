"""The winners, why they won, a good word for everyone, and the offer to play again."""

from PIL.Image import Image

from companion.games.seats import who
from companion.history.log import LOST_TOGETHER
from companion.i18n import msg_as
from companion.model.snapshot import Playing
from firmware.panel.draw.canvas import HEIGHT, WIDTH, Canvas
from firmware.panel.draw.icons import symbol
from firmware.panel.draw.language import in_words
from firmware.panel.draw.names import about
from firmware.panel.draw.text import LEFT, RIGHT
from firmware.panel.screens import stage
from firmware.panel.screens.hands import MENU, Hands
from firmware.panel.screens.notes import Backdrop, Note
from firmware.panel.screens.pictures import LARGE, USUAL, middles
from firmware.panel.screens.scoreboard import is_tall

PLAY_AGAIN = msg_as("oled", "Play again")
_OTHER_GAME = msg_as("oled", "Other game")
_SPARKLES = (((72, 6), (120, 26)), ((120, 5), (74, 28)))
_HUGE = 60


def cheering(playing: Playing, twinkle: int = 0) -> Image:
    """The whole screen is the winner's."""
    canvas, seats, symbols = Canvas(), playing.view.winners or (), playing.match.symbols
    if len(seats) == 1:
        canvas.put(symbol(symbols[seats[0]], _HUGE), 2 + _HUGE // 2, HEIGHT // 2)
        canvas.icon("crown", 96, 17, scale=2)
        for x, y in _SPARKLES[twinkle % 2]:
            canvas.icon("sparkle", x, y)
        stage.draw_name(canvas, playing, seats[0], 50, _HUGE + 4, WIDTH)
    elif seats:
        height = min(44, WIDTH // len(seats) - 2)
        for seat, x in zip(seats, middles([height] * len(seats)), strict=True):
            canvas.icon("crown", x, 8 + twinkle % 2)
            canvas.put(symbol(symbols[seat], height), x, 41)
    else:
        canvas.icon("flag", WIDTH // 2, 20, scale=2)
        is_a_loss = playing.view.is_a_loss
        canvas.headline(52, LOST_TOGETHER if is_a_loss else msg_as("oled", "Well played!"))
    return canvas.image


def offers(playing: Playing, hands: Hands) -> list[str]:
    """What each button does at the finish. They are shown in turn."""
    counts = [remedy.label for remedy in playing.view.remedies]
    if hands.lone:
        return [hands.tap(PLAY_AGAIN), *(hands.other(label) for label in counts or [MENU])]
    left, right = ("4", "6") if hands.pad else (LEFT, RIGHT)
    counting = [f"{left} {in_words(label)}" for label in counts]
    return [hands.tap(PLAY_AGAIN), *counting, f"{in_words(_OTHER_GAME)} {right}"]


def winners(playing: Playing, offer: str) -> Image:
    seats = playing.view.winners or ()
    if len(seats) != 1 or is_tall(playing):
        picture = (*map(who, seats), "crown" if seats else "flag")
        return stage.what_to_do(playing, picture, "" if is_tall(playing) else offer)
    canvas, left = stage.set_stage(playing), LARGE + 4
    canvas.put(symbol(playing.match.symbols[seats[0]], LARGE), 2 + LARGE // 2, stage.BOTTOM // 2)
    canvas.icon("crown", left + 9, 14)
    stage.draw_name(canvas, playing, seats[0], 14, left + 19, WIDTH)
    canvas.paragraph(offer, 26, stage.BOTTOM, left)
    return canvas.image


def playing_again(playing: Playing, hands: Hands) -> Image:
    line = hands.tap(PLAY_AGAIN)
    return stage.what_to_do(playing, ("again", *playing.game.picture[:2]), line)


def scores_below(playing: Playing) -> Backdrop:
    """For the reasons, which speak of the scores."""
    return stage.beside(playing, None)


def praise(playing: Playing, seat: int) -> Image:
    behind = stage.beside(playing, symbol(playing.match.symbols[seat], USUAL))
    text = f"{about(playing.match, who(seat))[1:]} {about(playing.match, playing.praise[seat])}"
    return behind.showing((Note("", text.strip()),))
