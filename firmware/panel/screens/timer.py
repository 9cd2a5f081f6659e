"""A game's timer: whose time it is, and how much is left."""

from PIL.Image import Image

from companion.games.seats import who
from companion.games.view import Prompt
from companion.i18n import msg_as
from companion.model.snapshot import Countdown, Playing
from firmware.panel.screens import stage
from firmware.panel.screens.hands import Hands


def timer(playing: Playing, prompt: Prompt, countdown: Countdown, hands: Hands) -> Image:
    is_shown = bool(prompt.timed and prompt.timed.is_shown)
    left = (str(countdown.seconds_left),) if is_shown else ()
    if not countdown.is_running:
        return stage.what_to_do(playing, ("pause", *left), hands.tap(msg_as("oled", "Go on")))
    if not is_shown and playing.step.spin:  # the latest call stays up until the next
        return stage.number(playing, playing.step.spin, ())
    picture = (who(playing.view.turn), "timer", *left)
    return stage.what_to_do(playing, picture, hands.tap(prompt.brief))
