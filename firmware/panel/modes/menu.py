"""A list to choose from, and the hold that guards what a toddler must not choose."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL.Image import Image

from companion.games.view import Picture
from companion.i18n import msg_as
from companion.model.symbols import SYMBOLS
from firmware.panel.draw.canvas import WIDTH
from firmware.panel.input.gestures import LONG_SECONDS
from firmware.panel.input.keymap import Action, Press
from firmware.panel.modes.mode import Host, Mode, Overlay, Work
from firmware.panel.playback.scenes import NEVER, Frame
from firmware.panel.screens import hands, menu
from firmware.panel.screens.pictures import row_of

RING_FRAME_SECONDS = 0.1
HOLD_PATIENCE = 20.0

Row = tuple[str, Work]


@dataclass(frozen=True)
class Change:
    """Work that changes the table, and so is done once a burst."""

    work: Work

    def __call__(self) -> object:
        return self.work()


@dataclass(frozen=True)
class Back:
    """What work returns to close some screens, and perhaps open another."""

    screens: int = 1
    then: Mode | str | None = None


EVERY_SCREEN = 99
BACK: Row = (hands.BACK, Back)


@dataclass
class Menu(Overlay):
    """A list of rows, each with the work that choosing it does."""

    title: str
    items: Sequence[Row]
    cursor: int = 0
    seats: Sequence[int] = ()  # whose each of the first rows is, for the pad
    pictures: Sequence[str] = ()  # of the first rows
    keys: Sequence[int | None] = ()  # the pad's digits for the first rows
    sayings: Sequence[str] = ()  # of the first rows, where the voice cannot just read them

    preface: Sequence[str] = ()  # said as it opens

    is_a_list = True

    def words(self, box: Host) -> Sequence[str]:
        row = self.sayings[self.cursor] if self.cursor < len(self.sayings) else ""
        return *self.preface, self.title, row or self.items[self.cursor][0]

    @property
    def digits_are_arrows(self) -> bool:
        return not any(self.keys)

    def handle(self, box: Host, press: Press) -> None:
        if press.action in ("next", "previous"):
            self.cursor = (self.cursor + (1 if press.action == "next" else -1)) % len(self.items)
        elif press.action == "go":
            box.do(self.items[self.cursor][1])
        elif press.action == "menu" and box.hands.pad and self.title is hands.MENU:
            box.close(everything=True)
        elif press.action == "digit" and press.number in self.keys:
            self.cursor = self.keys.index(press.number)
            box.do(self.items[self.cursor][1])
        elif press.action == "digit" and press.number == 8:  # the one arrow that no row can be
            self.cursor = (self.cursor - 1) % len(self.items)
        elif press.action == "seat" and press.number in self.seats:
            self.cursor = self.seats.index(press.number)
            box.do(self.items[self.cursor][1])
        else:
            super().handle(box, press)

    def draw(self, box: Host, now: float) -> Frame:
        labels = [label for label, _ in self.items]
        picture = self.pictures[self.cursor] if self.cursor < len(self.pictures) else ""
        screen = menu.menu(
            self.title, labels, self.cursor, box.hands.one_button, box.hands.pad, picture
        )
        return screen, NEVER


@dataclass(kw_only=True)
class PictureMenu(Menu):
    """Shows one row at a time, as a large picture."""

    rows: Sequence[Picture]
    symbols: Sequence[str] = SYMBOLS

    def draw(self, box: Host, now: float) -> Frame:
        row = row_of(self.rows[self.cursor], self.symbols, WIDTH - 2 * menu.PICTURE_MARGIN)
        digits = [key for key in self.keys if key is not None] if box.hands.pad else []
        return menu.by_picture(
            self.title, self.items[self.cursor][0], row, box.hands, digits
        ), NEVER


@dataclass
class Hold(Overlay):
    """Does its work only after a fresh, long hold of the big button."""

    question: str
    icon: str
    work: Work
    farewell: Mode | None = None  # shown while the work is under way
    _pressed_at: float | None = None  # the press that opened this may still be down

    @property
    def patience(self) -> float:
        return HOLD_PATIENCE

    def lone_button(self, box: Host, held: bool, now: float) -> Action:
        return "go" if held else "back"

    def insist(self, box: Host) -> None:
        if not self._is_fresh(box):
            super().insist(box)
            return
        if self.farewell:
            box.open(self.farewell)
        box.change(self.work)

    def handle(self, box: Host, press: Press) -> None:
        if press.action == "go":
            self._pressed_at = box.held_since
        elif press.action in ("next", "previous"):
            box.close()
        else:
            super().handle(box, press)

    def draw(self, box: Host, now: float) -> Frame:
        since = box.held_since if self._is_fresh(box) else None
        # A ring that starts a little way round shows at once that it is being held.
        part = 0 if since is None else max(0.04, (now - since) / LONG_SECONDS)
        return self._screen(box, min(1, part)), NEVER if since is None else now + RING_FRAME_SECONDS

    def words(self, box: Host) -> Sequence[str]:
        return self.question, msg_as("voice", "For yes, hold the big button.")

    def _screen(self, box: Host, held: float) -> Image:
        return menu.holding(self.question, self.icon, held, box.hands)

    def _is_fresh(self, box: Host) -> bool:
        return self._pressed_at is not None and self._pressed_at == box.held_since


def guarded(needed: object, question: str, icon: str, work: Work) -> Work:
    """A change that takes a long hold, if one is `needed`."""
    return (lambda: Hold(question, icon, work)) if needed else Change(work)
