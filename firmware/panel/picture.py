"""The panel's picture: the mode's screen, and a sign that a press was felt."""

from collections.abc import Callable

from PIL import ImageChops

from companion.i18n import msg_as
from firmware.network.addresses import Invitation
from firmware.panel.controller import Controller
from firmware.panel.draw.canvas import HEIGHT, WIDTH
from firmware.panel.draw.language import in_language
from firmware.panel.playback.scenes import Frame
from firmware.panel.screens.notices import with_banner

KEEP_HOLDING = msg_as("oled", "Keep holding for the menu.")
KEEP_HOLDING_SECONDS = 1.3


def picture(box: Controller, invite: Callable[[], Invitation], now: float) -> Frame:
    """The frame, and when it may next change without a press."""
    box.invite = invite
    image, changes_at = box.frame(now)
    if box.holds_for_the_menu and box.held_since is not None:
        if now < (tell_at := box.held_since + KEEP_HOLDING_SECONDS):
            return image, min(changes_at, tell_at)
        with in_language(box.language):
            image = with_banner(image, KEEP_HOLDING, bottom=box.banner_bottom)
    return image, changes_at


def felt(frame: Frame, presses: int, until: float) -> Frame:
    """Turns the bottom line over, by halves when presses overlap, so that each one shows."""
    image, line = frame[0].copy(), (0, HEIGHT - 1, WIDTH // (1 + presses % 2), HEIGHT)
    image.paste(ImageChops.invert(image.crop(line)), line)
    return image, min(frame[1], until)
