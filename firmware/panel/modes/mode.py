"""What every mode provides, and all that a mode may know of the box or ask of it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Protocol

from companion.i18n import msg_as
from companion.model.snapshot import Snapshot
from companion.table import Table
from firmware.network.addresses import Invitation
from firmware.panel.input.keymap import Action, Press
from firmware.panel.playback.scenes import NEVER, Frame, Scene
from firmware.panel.screens.hands import Hands

MENU_SECONDS = 90.0
NOT_THAT_KEY = msg_as("oled", "That key does nothing here.")

# Work runs off the panel's thread. It returns a mode to open, a `Back`, words to show, or else
# the menus close.
Work = Callable[[], object]


class Offers(Protocol):
    """The rows of the menu that a button also leads to."""

    def undoing(self, shown: Snapshot) -> Work: ...
    def ending(self, shown: Snapshot) -> Mode: ...
    def counting(self, shown: Snapshot) -> Mode | None: ...
    def new_game(self, shown: Snapshot, hands: Hands) -> Mode: ...
    def way_in(self) -> Mode | None: ...


class Teller(Protocol):
    """What is shown while the box rests."""

    def at_rest(self, now: float) -> Frame: ...
    def help_since(self, now: float) -> tuple[float | None, float]: ...
    def page(self, count: int, now: float, each: float) -> tuple[int, float]: ...


class Host(Protocol):
    """The box as a mode sees it. The table changes only inside work that is handed to it."""

    @property
    def shown(self) -> Snapshot: ...
    @property
    def hands(self) -> Hands: ...
    @property
    def table(self) -> Table: ...
    @property
    def menus(self) -> Offers: ...
    @property
    def pictures(self) -> Teller: ...
    @property
    def invite(self) -> Callable[[], Invitation]: ...

    @property
    def touched_at(self) -> float: ...
    @property
    def held_since(self) -> float | None: ...
    @property
    def holds_for_the_menu(self) -> bool: ...

    def open(self, mode: Mode) -> None: ...
    def close(self, everything: bool = False) -> None: ...
    def open_menu(self) -> None: ...

    def do(self, work: Work) -> None: ...
    def on_the_side(self, work: Work) -> None: ...
    def change(self, work: Work, reel: Scene | None = None, is_chosen: bool = False) -> None: ...
    def spend_burst(self, asks_for_another: bool = False) -> None: ...
    def retell(self) -> None: ...

    def refuse(self, why: str) -> None: ...
    def remark(self, text: str) -> None: ...
    def cue(self, cue: str) -> None: ...


class Mode:
    """One thing that the box can be doing. It handles presses, and draws its screen."""

    is_a_list = False
    shows_scores = False  # so that no remark may cover the foot of the screen
    takes_buttons = False  # each as it goes down, in `pressed`, and not what a press would mean

    def handle(self, box: Host, press: Press) -> None:
        raise NotImplementedError

    def pressed(self, box: Host, button: str) -> None:
        raise NotImplementedError

    def draw(self, box: Host, now: float) -> Frame:
        raise NotImplementedError

    def words(self, box: Host) -> Sequence[str]:
        """What the voice says of it, whenever that changes."""
        return ()

    def insist(self, box: Host) -> None:
        """The big button has been held for three seconds."""
        if box.holds_for_the_menu:
            box.open_menu()

    def lone_button(self, box: Host, held: bool, now: float) -> Action:
        """A tap goes and a hold opens the rest, but in a list a tap moves on and a hold goes."""
        return "next" if held != self.is_a_list else "go"

    @property
    def digits_are_arrows(self) -> bool:
        return self.is_a_list

    @property
    def offers_the_scores(self) -> bool:
        """Holding right asks "How are we doing?", and does not run through a list."""
        return False

    @property
    def chooses_on_release(self) -> bool:
        """A lone button's hold waits for its end, so that a longer one can open the menu."""
        return False

    @property
    def covers(self) -> bool:
        """Announcements wait until this is over."""
        return False

    @property
    def patience(self) -> float:
        """The seconds without a press after which `forget` is called."""
        return NEVER

    def forget(self, box: Host) -> None:
        return


class Overlay(Mode):
    """Lies over the game until it is closed, or left alone."""

    @property
    def covers(self) -> bool:
        return True

    @property
    def patience(self) -> float:
        return MENU_SECONDS

    def forget(self, box: Host) -> None:
        box.close(everything=True)

    def handle(self, box: Host, press: Press) -> None:
        if press.action == "back":
            box.close()
        elif press.action == "menu":
            box.open_menu()
        else:
            box.refuse(NOT_THAT_KEY)
