"""The panel's picture: the mode's screen, and a sign that a press was felt."""

from collections.abc import Callable

from PIL import ImageChops

from companion.words import say_as
from firmware.network import Invitation
from firmware.panel.canvas import HEIGHT, WIDTH
from firmware.panel.controller import Controller
from firmware.panel.language import speaking
from firmware.panel.modes.pages import NETWORK_SECONDS as NETWORK_SECONDS
from firmware.panel.modes.pages import WIFI_SECONDS as WIFI_SECONDS
from firmware.panel.scenes import NEVER as NEVER
from firmware.panel.scenes import Frame
from firmware.panel.screens.notices import with_banner

KEEP_HOLDING = say_as("oled", "Keep holding for the menu.")
KEEP_HOLDING_SECONDS = 1.3


def picture(box: Controller, invite: Callable[[], Invitation], now: float) -> Frame:
    """The frame, and when it may next change without a press."""
    box.invite = invite
    image, changes_at = box.frame(now)
    if box.holds_for_the_menu and box.held_since is not None:
        if now < (tell_at := box.held_since + KEEP_HOLDING_SECONDS):
            return image, min(changes_at, tell_at)
        with speaking(box.language):
            image = with_banner(image, KEEP_HOLDING, bottom=box.banner_bottom)
    return image, changes_at


def felt(frame: Frame, presses: int, until: float) -> Frame:
    """Turns the bottom line over, by halves when presses overlap, so that each one shows."""
    image, line = frame[0].copy(), (0, HEIGHT - 1, WIDTH // (1 + presses % 2), HEIGHT)
    image.paste(ImageChops.invert(image.crop(line)), line)
    return image, min(frame[1], until)
