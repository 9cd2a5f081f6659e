"""Things to look at, not to choose from: the scores, and how a phone gets in."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from companion.audio.host import standings
from companion.i18n import msg, msg_as
from firmware.network.addresses import Invitation
from firmware.panel.input.gate import SAVING
from firmware.panel.input.keymap import Press
from firmware.panel.modes.mode import Host, Mode, Overlay
from firmware.panel.playback.scenes import NEVER, Frame
from firmware.panel.screens import join, notices, scores
from firmware.panel.screens.hands import BACK

NETWORK_SECONDS = 3.0  # between looks at the address, while it is on the screen
WIFI_SECONDS = 9.0  # a hotspot's two QR codes take turns
_NO_PHONE_YET = msg_as("oled", "Can your phone not join?")


@dataclass
class Pages(Overlay):
    """The scores, or the invitation for a phone."""

    kind: Literal["scores", "join"]
    count: int
    cursor: int = 0

    is_a_list = True

    def handle(self, box: Host, press: Press) -> None:
        if press.action == "scores":  # right is still being held
            return
        step = {"next": 1, "previous": -1}.get(press.action)
        if self.kind == "join" and offers_a_way_in(box, press):
            return
        if press.action == "go" or (step and self.count in (1, self.cursor + step)):
            box.close(everything=True)
        elif step:
            self.cursor = (self.cursor + step) % self.count
        else:
            super().handle(box, press)

    def draw(self, box: Host, now: float) -> Frame:
        if self.kind == "scores" and box.shown.playing:
            return scores.score_page(box.shown.playing, self.cursor, box.hands), NEVER
        return inviting(box, box.hands.tap(BACK), now)

    @property
    def offers_the_scores(self) -> bool:
        return self.kind == "scores"

    def words(self, box: Host) -> Sequence[str]:
        playing = box.shown.playing
        return standings(playing) if playing and self.kind == "scores" else ()


@dataclass
class Working(Mode):
    """The stored games are being mended, and nothing can be played until they are."""

    text: str
    done: float

    @property
    def covers(self) -> bool:
        return True

    def handle(self, box: Host, press: Press) -> None:
        box.refuse(SAVING)

    def draw(self, box: Host, now: float) -> Frame:
        return notices.progress(self.text, self.done), NEVER


class Farewell(Overlay):
    """While the Pi powers off."""

    def draw(self, box: Host, now: float) -> Frame:
        return notices.splash(notices.UNPLUG), NEVER


def offers_a_way_in(box: Host, press: Press) -> bool:
    """To a family whose phones cannot join the hotspot."""
    is_asked_for = press.action in ("next", "previous") or (
        box.hands.pad and press.action == "menu"
    )
    if offer := is_asked_for and box.menus.way_in():
        box.open(offer)
    return bool(offer)


def inviting(box: Host, hint: str, now: float) -> Frame:
    if now // NETWORK_SECONDS % 3 == 2 and box.menus.way_in():
        how = box.hands.other(msg_as("oled", "Try another way"))
        return notices.trouble_pages(msg("Hotspot"), _NO_PHONE_YET, how)[0], now + NETWORK_SECONDS
    return joining(box.invite(), hint, now)


def joining(invitation: Invitation, hint: str, now: float) -> Frame:
    wifi_first = invitation.wifi_name and now // WIFI_SECONDS % 2 == 0
    return (join.wifi if wifi_first else join.page_address)(invitation, hint), now + NETWORK_SECONDS
