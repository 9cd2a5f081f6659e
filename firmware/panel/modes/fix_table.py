"""Fix the table: the cursor moves over one picture of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from firmware.panel.modes.menu import Menu
from firmware.panel.modes.mode import Host
from firmware.panel.playback.scenes import NEVER, Frame
from firmware.panel.screens.table import fixing


@dataclass(kw_only=True)
class FixTable(Menu):
    """Each row lights a part of the picture: a seat, or a fact by its id."""

    parts: Sequence[int | str]

    def draw(self, box: Host, now: float) -> Frame:
        assert box.shown.playing is not None
        label, lit = self.items[self.cursor][0], self.parts[self.cursor]
        return fixing(box.shown.playing, label, lit, box.hands), NEVER
