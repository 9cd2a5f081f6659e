"""Where the box rests while no question is open: before a game, after one, or beside one."""

from collections.abc import Sequence
from functools import partial

from companion.i18n import msg_as
from companion.model.snapshot import Notice, Snapshot
from companion.table import matches, plain_spinner
from firmware.panel.input.keymap import Press
from firmware.panel.modes.mode import NOT_THAT_KEY, Host, Mode, Overlay
from firmware.panel.modes.pages import inviting, offers_a_way_in
from firmware.panel.playback.scenes import NEVER, READING_SECONDS, Frame, reel_with_no_number
from firmware.panel.screens import finish, notices, spin
from firmware.panel.screens.hands import BACK, OK


def report_in(shown: Snapshot) -> Notice | None:
    return next((notice for notice in shown.notices if notice.dismissible), None)


class Resting(Mode):
    """The big button does the one obvious thing, and the small ones lead to the menu."""

    def go(self, box: Host) -> None:
        raise NotImplementedError

    def handle(self, box: Host, press: Press) -> None:
        if press.action == "go":
            self.go(box)
        elif press.action == "back":
            box.do(box.menus.undoing(box.shown))
        elif press.action in ("menu", "next", "previous"):
            box.open_menu()
        else:
            box.refuse(NOT_THAT_KEY)


class Welcome(Resting):
    """No game has been played yet."""

    def handle(self, box: Host, press: Press) -> None:
        if not offers_a_way_in(box, press):
            super().handle(box, press)

    def go(self, box: Host) -> None:
        box.do(partial(box.menus.new_game, box.shown, box.hands))

    def draw(self, box: Host, now: float) -> Frame:
        return inviting(box, box.hands.tap(msg_as("oled", "Play")), now)

    def words(self, box: Host) -> Sequence[str]:
        return (msg_as("voice", "Press the big button to play."),)


def _offers_at_the_finish(box: Host, press: Press) -> bool:
    """Left counts the cards, and right leads to another game. A lone button's hold is left."""
    way = {4: "previous", 6: "next"}.get(press.number) if press.action == "digit" else press.action
    if way == "next" and not box.hands.lone:
        box.do(partial(box.menus.new_game, box.shown, box.hands))
        return True
    counting = box.menus.counting(box.shown) if way in ("next", "previous") else None
    if counting:
        box.open(counting)
    return counting is not None


class Finished(Resting):
    """The game is over, and its winners are shown."""

    shows_scores = True

    def handle(self, box: Host, press: Press) -> None:
        if not _offers_at_the_finish(box, press):
            super().handle(box, press)

    def go(self, box: Host) -> None:
        box.open(_PlayAgain())
        box.spend_burst(asks_for_another=True)  # or a child who drums would start the rematch

    def draw(self, box: Host, now: float) -> Frame:
        return box.pictures.at_rest(now)


class _PlayAgain(Overlay):
    shows_scores = True

    def handle(self, box: Host, press: Press) -> None:
        if press.action == "go":
            box.change(partial(matches.rematch, box.table, box.shown.revision))
        elif _offers_at_the_finish(box, press):
            return
        elif press.action in ("next", "previous"):
            box.open_menu()
        else:
            super().handle(box, press)

    def draw(self, box: Host, now: float) -> Frame:
        assert box.shown.playing is not None
        return finish.playing_again(box.shown.playing, box.hands), NEVER

    def words(self, box: Host) -> Sequence[str]:
        return (msg_as("voice", "Press again to play again."),)


class Spinner(Resting):
    """Just spin: the spinner with no game."""

    def go(self, box: Host) -> None:
        box.change(
            partial(plain_spinner.use_spinner, box.table, "spin"), reel_with_no_number(None, None)
        )

    def handle(self, box: Host, press: Press) -> None:
        if press.action in ("back", "next", "previous") or (
            press.action == "menu" and box.hands.pad
        ):
            box.do(partial(plain_spinner.use_spinner, box.table, "close"))
            box.spend_burst()  # or a second tap of Undo would reach the game beneath
        else:
            super().handle(box, press)

    def draw(self, box: Host, now: float) -> Frame:
        number, hands = box.shown.spinner or 0, box.hands
        return spin.plain_spinner(number, hands.other(BACK), hands.pad), NEVER


class Trouble(Resting):
    """The disk takes no writes, or a mend has something to tell."""

    def go(self, box: Host) -> None:
        if box.shown.unsaved:
            Spinner().go(box)
        else:
            box.change(box.table.dismiss_report)

    def draw(self, box: Host, now: float) -> Frame:
        notice = box.shown.unsaved or report_in(box.shown)
        assert notice is not None
        hint = box.hands.tap(msg_as("oled", "Just spin for now") if box.shown.unsaved else OK)
        pages = notices.trouble_pages(notice.headline, notice.text, hint)
        page, turns_at = box.pictures.page(len(pages), now, 2 * READING_SECONDS)
        return pages[page], turns_at
