"""A game is on, and its question is open: the ring of answers, and the pad's keys."""

from collections.abc import Sequence
from functools import partial

from companion.games.seats import who
from companion.games.view import Choice, Prompt
from companion.i18n import msg, msg_as
from companion.model.snapshot import Playing
from companion.table import moves, seat_moves
from companion.timings import GO_ON_SECONDS
from firmware.panel.draw.names import about
from firmware.panel.input.gate import ONE_PRESS
from firmware.panel.input.keymap import DIGITS, SEAT_KEYS, Action, Press, keys_for
from firmware.panel.input.ring import END, GO_ON, MENU, POINT, POINTS, REMEDY, has_no_answers, ring
from firmware.panel.modes.menu import BACK, Change, PictureMenu
from firmware.panel.modes.mode import NOT_THAT_KEY, Host, Overlay
from firmware.panel.modes.number_entry import NumberEntry
from firmware.panel.modes.resting import Resting
from firmware.panel.playback.scenes import NEVER, Frame, reel_with_no_number
from firmware.panel.screens import pad, play
from firmware.panel.screens.hands import OK

FORGET_SECONDS = 20.0  # a cursor left on a card must not wait there for a child's next press
OFFER_SECONDS = 8.0
KEYS_SHOWN = msg_as("oled", "Press one of the keys shown.")


class Question(Resting):
    shows_scores = True

    def __init__(self, prompt: Prompt, since: float, led: bool) -> None:
        self.prompt, self.cursor = prompt, 0
        self._since, self._led = since, led
        self._typed = ""
        self._went_round = False  # a lone button is back on the usual answer, and still picking

    def ring(self, box: Host) -> list[Choice | None]:
        playing = _playing(box)
        remedies, spins = playing.view.remedies, playing.step.spin is not None
        return ring(self.prompt, box.hands.one_button, remedies, self._led, spins)

    def offers_to_go_on(self, now: float) -> bool:
        return self.prompt.may_go_on and now >= self._since + GO_ON_SECONDS

    @property
    def covers(self) -> bool:
        return bool(self.cursor or self._led or self._went_round)

    @property
    def patience(self) -> float:
        return FORGET_SECONDS if self.covers else NEVER

    @property
    def chooses_on_release(self) -> bool:
        return self.covers

    def forget(self, box: Host) -> None:
        """A lone button's taps all pick, so only giving that up leads to going on."""
        self._rest()
        if box.hands.lone and self.prompt.may_go_on and self.prompt.up_next is None:
            box.open(Asking(self, offers_to_go_on=True))

    def lone_button(self, box: Host, held: bool, now: float) -> Action:
        if self.covers:
            return "go" if held else "next"
        has_a_use = self.prompt.usual or self.prompt.up_next is not None
        return "go" if has_a_use and not held else "next"

    def handle(self, box: Host, press: Press) -> None:
        if self._asks_why(box, press):
            box.retell()
        elif press.action in ("next", "previous"):
            self.move(box, 1 if press.action == "next" else -1)
        elif (seat := self._points_key(press)) is not None:
            self._rest()
            box.open(_points_for(box, seat))
        elif press.action == "digit":
            self._digit(box, press.number)
        elif press.action == "seat":
            self._seat(box, press.number)
        elif press.action == "back" and self.cursor:
            self._rest()
        else:
            if press.action == "menu":
                self._rest()
            super().handle(box, press)

    def insist(self, box: Host) -> None:
        if box.holds_for_the_menu:
            self._rest()
        super().insist(box)

    def move(self, box: Host, step: int) -> None:
        self.cursor, self._typed = (self.cursor + step) % len(self.ring(box)), ""
        self._went_round = box.hands.lone and not self.cursor
        if self._went_round and not (self.prompt.usual or self._led):
            self.cursor = 1

    def go(self, box: Host) -> None:
        if choice := self.ring(box)[self.cursor] or self.prompt.usual:
            self.enter(box, choice)
        elif self.prompt.up_next is not None:
            self.enter(box, GO_ON)
        else:
            box.open(Asking(self, self.offers_to_go_on(box.touched_at)))
            box.cue("skip")
            if box.hands.pad and not self.offers_to_go_on(box.touched_at):
                box.remark(box.hands.how_to_answer())  # the map of keys may be up already

    def enter(self, box: Host, choice: Choice) -> None:
        table, revision = box.table, box.shown.revision
        if choice is MENU:
            self._rest()
            box.open_menu()
        elif choice.id == GO_ON.id:
            has_spun, seat = _playing(box).step.drawn, self.prompt.up_next
            reel = reel_with_no_number(_playing(box), seat) if has_spun else None
            box.change(partial(table.play, revision, seat_moves.go_on, table.draw), reel)
        elif choice.id == END:
            self._rest()
            box.open(box.menus.ending(box.shown))
        elif choice.id == POINT and choice.seat is not None:
            box.change(
                partial(table.play, revision, moves.add_points, choice.seat, 1), is_chosen=True
            )
        elif choice is POINTS:
            self._rest()
            box.open(_whose_points(box, self.prompt.takes_points))
        elif choice.id.startswith(REMEDY):
            box.change(partial(table.play, revision, moves.remedy, choice.id.removeprefix(REMEDY)))
        else:
            seat = _playing(box).view.turn if choice.seat is None else choice.seat
            reel = reel_with_no_number(_playing(box), seat) if choice.spins else None
            is_chosen = choice.id != self.prompt.obvious
            box.change(
                partial(table.play, revision, moves.choose, choice.id, table.draw), reel, is_chosen
            )

    def draw(self, box: Host, now: float) -> Frame:
        hands = box.hands
        if self.cursor or self._went_round or (self._led and not hands.pad):
            since, changes_at = box.pictures.help_since(now)
            how = (hands.one_button, hands.pad, since is not None)
            answers = self.ring(box)
            if self._went_round and not self._led:
                answers[0] = self.prompt.usual
            return play.question(_playing(box), self.prompt, answers, self.cursor, *how), changes_at
        return box.pictures.at_rest(now)

    def _rest(self) -> None:
        self.cursor, self._led, self._went_round, self._typed = 0, False, False, ""

    def words(self, box: Host) -> Sequence[str]:
        choice = self.ring(box)[self.cursor] or (self.prompt.usual if self._went_round else None)
        if choice is None:
            return ()
        return (choice.label, who(choice.seat) if choice.seat is not None and choice.icon else "")

    def _points_key(self, press: Press) -> int | None:
        """Only four players have a key of their own, so the digits stand for the seats too."""
        seat = {"seat": press.number, "digit": press.number - 1}.get(press.action)
        return seat if seat in self.prompt.takes_points else None

    def _asks_why(self, box: Host, press: Press) -> bool:
        """Left, or the pad's 0, wherever it has nothing else to do."""
        playing = _playing(box)
        if self.covers or not playing.step.events:
            return False
        if press.action == "digit" and not press.number:
            return DIGITS[0] not in keys_for(self.prompt)
        return press.action == "previous" and has_no_answers(self.prompt, playing.view.remedies)

    def _digit(self, box: Host, digit: int) -> None:
        answers = enumerate(self.ring(box))
        numbers = {str(c.number): index for index, c in answers if c and c.number is not None}
        if any(len(number) > 1 for number in numbers):
            # Typing on past the largest number starts again.
            typed = next((n for n in (f"{self._typed}{digit}", str(digit)) if n in numbers), None)
            if typed is None or typed == self._typed:
                box.refuse(NOT_THAT_KEY if typed is None else box.hands.tap(OK))
            else:
                self.cursor, self._typed = numbers[typed], typed
            return
        choices = keys_for(self.prompt).get(DIGITS[digit], ())
        if len(choices) == 1:
            self.enter(box, choices[0])
        elif choices:
            box.open(Whose(self, choices))
        else:
            box.refuse(NOT_THAT_KEY)

    def _seat(self, box: Host, seat: int) -> None:
        playing = _playing(box)
        names_players = not self.prompt.usual and any(
            c.seat is not None for c in self.prompt.choices
        )
        if choices := keys_for(self.prompt).get(SEAT_KEYS[seat]):
            self.enter(box, choices[0])
        elif names_players:
            box.refuse(KEYS_SHOWN)
        elif seat >= len(playing.view.players):
            box.refuse(NOT_THAT_KEY)
        elif seat == playing.view.turn:  # naming them again would mean a whole round was missed
            text = msg("It is {player}'s turn.", player=who(seat))
            box.remark(about(playing.match, text))
        else:
            box.change(
                partial(box.table.play, box.shown.revision, seat_moves.name_turn, seat),
                is_chosen=True,
            )


class Asking(Overlay):
    """The big button could enter nothing, so the box says what it is waiting for."""

    shows_scores = True

    def __init__(self, question: Question, offers_to_go_on: bool) -> None:
        self._question, self._offers = question, offers_to_go_on

    @property
    def patience(self) -> float:
        return NEVER if self._offers else OFFER_SECONDS / 2

    def handle(self, box: Host, press: Press) -> None:
        question = self._question
        if press.action == "back":
            box.close()
        elif press.action != "go":
            box.close()
            question.handle(box, press)
        else:
            self._pressed_again(box, press.at)

    def words(self, box: Host) -> Sequence[str]:
        if self._offers:
            return (msg_as("voice", "Press again to go on."),)
        return self._question.prompt.text, box.hands.how_to_pick()

    def _pressed_again(self, box: Host, now: float) -> None:
        if box.in_a_burst:
            box.spend_burst()  # so that it cannot enter what a parent moves the cursor to
        if self._offers and box.in_a_burst:
            box.refuse(ONE_PRESS)
        elif self._offers:
            self._question.enter(box, GO_ON)
        elif self._question.offers_to_go_on(now):
            self._offers = True
        else:
            box.refuse(box.hands.how_to_answer())

    def draw(self, box: Host, now: float) -> Frame:
        question = self._question
        return play.asking(_playing(box), question.prompt, box.hands, self._offers), NEVER


class Whose(Overlay):
    """Several players hold what that key stands for, and a player's key says which is meant."""

    shows_scores = True

    def __init__(self, question: Question, choices: tuple[Choice, ...]) -> None:
        self._question, self._choices = question, choices

    @property
    def patience(self) -> float:
        return FORGET_SECONDS

    def handle(self, box: Host, press: Press) -> None:
        meant = [choice for choice in self._choices if choice.seat == press.number]
        if press.action == "seat" and meant:
            self._question.enter(box, meant[0])
        elif press.action == "digit" and self._choices != self._on_key(press.number):
            box.close()
            self._question.handle(box, press)
        elif press.action in ("back", "menu"):
            super().handle(box, press)
        else:
            box.refuse(KEYS_SHOWN)

    def draw(self, box: Host, now: float) -> Frame:
        return pad.whose(_playing(box), self._choices), NEVER

    def _on_key(self, digit: int) -> tuple[Choice, ...]:
        return keys_for(self._question.prompt).get(DIGITS[digit], ())


def _points_for(box: Host, seat: int) -> NumberEntry:
    revision = box.shown.revision

    def adding(points: int) -> Change:
        return Change(partial(box.table.play, revision, moves.add_points, seat, points))

    return NumberEntry((who(seat),), adding)


def _whose_points(box: Host, seats: Sequence[int]) -> PictureMenu:
    match = _playing(box).match
    rows = [(about(match, who(seat)), partial(_points_for, box, seat)) for seat in seats]
    return PictureMenu(
        msg_as("oled", "For whom?"),
        [*rows, BACK],
        seats=seats,
        rows=[*((who(seat),) for seat in seats), ("undo",)],
        symbols=match.symbols,
    )


def _playing(box: Host) -> Playing:
    assert box.shown.playing is not None
    return box.shown.playing
