"""Things to look at, not to choose from: the scores, and how a phone gets in."""

from dataclasses import dataclass
from typing import Literal

from firmware.network import Invitation
from firmware.panel.gate import SAVING
from firmware.panel.hands import BACK
from firmware.panel.keymap import Press
from firmware.panel.modes.mode import Host, Mode, Overlay
from firmware.panel.scenes import NEVER, Frame
from firmware.panel.screens import join, notices, scores

NETWORK_SECONDS = 3.0  # between looks at the address, while it is on the screen
WIFI_SECONDS = 9.0  # a hotspot's two QR codes take turns


@dataclass
class Pages(Overlay):
    kind: Literal["scores", "join"]
    count: int
    cursor: int = 0

    is_a_list = True

    def handle(self, box: Host, press: Press) -> None:
        step = {"next": 1, "previous": -1}.get(press.action)
        if press.action == "go" or (step and self.count in (1, self.cursor + step)):
            box.close(everything=True)
        elif step:
            self.cursor = (self.cursor + step) % self.count
        else:
            super().handle(box, press)

    def draw(self, box: Host, now: float) -> Frame:
        if self.kind == "scores" and box.shown.playing:
            return scores.score_page(box.shown.playing, self.cursor, box.hands), NEVER
        return joining(box.invite(), box.hands.tap(BACK), now)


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


def joining(invitation: Invitation, hint: str, now: float) -> Frame:
    wifi_first = invitation.wifi_name and now // WIFI_SECONDS % 2 == 0
    return (join.wifi if wifi_first else join.page_address)(invitation, hint), now + NETWORK_SECONDS
