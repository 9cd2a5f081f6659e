"""Go back: a walk along the timeline, one stored step at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from companion.i18n import msg_as, with_names
from companion.table.moments import Moment
from firmware.panel.input.keymap import Action, Press
from firmware.panel.modes.menu import Back, Menu, Row
from firmware.panel.modes.mode import Host
from firmware.panel.playback.scenes import NEVER, Frame
from firmware.panel.screens.moment import EARLIER, LATER, moment_screen

_NOTHING_EARLIER = msg_as("oled", "Nothing came before this.")
_NOTHING_LATER = msg_as("oled", "Nothing came after this.")


@dataclass(kw_only=True)
class GoBack(Menu):
    """It holds a few steps, the oldest first, and fetches more as the cursor reaches an end."""

    moments: Sequence[Moment]
    around: Callable[[int], "GoBack"]
    before_the_hurry: Callable[[int], int]
    forwards: bool = False  # the way in which a lone button's taps go

    def lone_button(self, box: Host, held: bool, now: float) -> Action:
        return "go" if held else "next" if self.forwards else "previous"

    def handle(self, box: Host, press: Press) -> None:
        if press.action in ("next", "previous"):
            self._move(box, 1 if press.action == "next" else -1)
        elif press.action == "go" and box.hands.lone:
            box.open(Menu(self.title, self._for_one_button()))
        else:
            super().handle(box, press)

    def draw(self, box: Host, now: float) -> Frame:
        assert box.shown.playing is not None
        moment = self.moments[self.cursor]
        return moment_screen(moment, box.shown.playing, box.hands, self.forwards), NEVER

    def words(self, box: Host) -> Sequence[str]:
        moment = self.moments[self.cursor]
        return self.title, with_names(moment.entry, moment.names)

    def _move(self, box: Host, way: int) -> None:
        if way < 0 and self.moments[self.cursor].hurried:
            box.do(self._past_the_hurry)
        elif self.cursor + way in range(len(self.moments)):
            self.cursor += way
        else:
            box.do(partial(self._beyond, way))

    def _past_the_hurry(self) -> Back | str:
        step = self.moments[self.cursor].step
        before = self.before_the_hurry(step)
        return _NOTHING_EARLIER if before == step else Back(1, self.around(before))

    def _beyond(self, way: int) -> Back | str:
        further = self.around(self.moments[self.cursor].step)
        if further.cursor + way in range(len(further.moments)):
            return Back(1, replace(further, cursor=further.cursor + way, forwards=self.forwards))
        return _NOTHING_LATER if way > 0 else _NOTHING_EARLIER

    def _for_one_button(self) -> list[Row]:
        """It has no other way to turn round, or to leave."""
        turned = partial(Back, 2, replace(self, forwards=not self.forwards))
        return [
            (msg_as("oled", "Go back to here"), self.items[self.cursor][1]),
            (EARLIER if self.forwards else LATER, turned),
            (msg_as("oled", "Leave it as it is"), lambda: None),
        ]
