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
from firmware.panel.input.keymap import DIGITS, SEAT_KEYS, Action, Press, keys_for
from firmware.panel.input.ring import (
    END,
    GAP,
    GO_ON,
    POINT,
    POINTS,
    REMEDY,
    ROUND,
    WHOSE,
    has_no_answers,
    ring,
    sharing,
)
from firmware.panel.modes.mode import NOT_THAT_KEY, Host, Overlay
from firmware.panel.modes.pages import Pages
from firmware.panel.modes.points import points_for, round_entry, whose_points
from firmware.panel.modes.resting import Resting
from firmware.panel.playback.scenes import NEVER, Frame, reel_with_no_number
from firmware.panel.screens import pad, play
from firmware.panel.screens.hands import OK

FORGET_SECONDS = 20.0  # a cursor left on a card must not wait there for a child's next press
OFFER_SECONDS = 8.0
KEYS_SHOWN = msg_as("oled", "Press one of the keys shown.")


class Question(Resting):
    """The open question, and the cursor on its ring."""

    shows_scores = True

    def __init__(self, prompt: Prompt, since: float, led: bool) -> None:
        """If it is `led`, the cursor starts on the likeliest answer."""
        self.prompt, self.cursor = prompt, int(led)
        self._since, self._led = since, led
        self._usual = prompt.usual or prompt.believed or (ROUND if prompt.takes_a_round else None)
        self._typed = ""
        self._went_round = False  # a lone button is back on the usual answer, and still picking

    def ring(self, box: Host) -> list[Choice | None]:
        playing = _playing(box)
        remedies, spins = playing.view.remedies, playing.step.spin is not None
        return ring(self.prompt, box.hands.one_button, remedies, spins)

    def offers_to_go_on(self, now: float) -> bool:
        return self.prompt.may_go_on and now >= self._since + GO_ON_SECONDS

    @property
    def covers(self) -> bool:
        return bool(self.cursor or self._went_round)

    @property
    def patience(self) -> float:
        return FORGET_SECONDS if self.covers else NEVER

    @property
    def chooses_on_release(self) -> bool:
        return self.covers

    @property
    def offers_the_scores(self) -> bool:
        return not self.prompt.closing

    def forget(self, box: Host) -> None:
        """A lone button's taps all pick, so only giving that up leads to going on."""
        self._rest()
        if box.hands.lone and self.prompt.may_go_on and self.prompt.up_next is None:
            box.open(Asking(self, offers_to_go_on=True))

    def lone_button(self, box: Host, held: bool, now: float) -> Action:
        if self.covers:
            return "go" if held else "next"
        has_a_use = self._usual or self.prompt.up_next is not None
        return "go" if has_a_use and not held else "next"

    def handle(self, box: Host, press: Press) -> None:
        is_sideways = press.action in ("next", "previous")
        if self._asks_why(box, press):
            box.retell()
        elif press.action == "scores" or (is_sideways and len(self.ring(box)) == 1):
            self._rest()
            box.open(Pages("scores", 1 + len(_playing(box).view.players)))
        elif is_sideways:
            self.move(box, 1 if press.action == "next" else -1)
        elif (seat := self._points_key(press)) is not None:
            self._rest()
            box.open(points_for(box, seat))
        elif press.action == "digit":
            self._digit(box, press.number)
        elif press.action == "seat":
            self._seat(box, press.number)
        elif press.action == "back" and self.cursor and not self._led:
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
        answers, believed = self.ring(box), self.prompt.believed
        if believed and not self.cursor and not box.hands.lone:
            self.cursor = answers.index(believed)
        self.cursor, self._typed, self._led = (self.cursor + step) % len(answers), "", False
        rests_here = self.prompt.usual if box.hands.lone else not believed
        if not (self.cursor or rests_here):
            self.cursor = step % len(answers)
        self._went_round = box.hands.lone and not self.cursor

    def go(self, box: Host) -> None:
        choice = self.ring(box)[self.cursor] or self._usual
        if choice is GAP:
            box.refuse(box.hands.how_to_answer())
        elif choice:
            self.enter(box, choice)
        elif self.prompt.up_next is not None:
            self.enter(box, GO_ON)
        else:
            box.open(Asking(self, self.offers_to_go_on(box.touched_at)))
            box.cue("skip")
            if self.offers_to_go_on(box.touched_at):
                box.spend_burst(asks_for_another=True)
            if box.hands.pad and not self.offers_to_go_on(box.touched_at):
                box.remark(box.hands.how_to_answer())  # the map of keys may be up already

    def enter(self, box: Host, choice: Choice) -> None:
        table, revision = box.table, box.shown.revision
        if choice.id == WHOSE:
            box.open(Whose(self, sharing(self.prompt, choice), _playing(box).step.drawn))
        elif choice is self.prompt.usual and self.prompt.spins_on:
            reel = reel_with_no_number(_playing(box), None) if _playing(box).step.drawn else None
            answer = partial(
                table.play, revision, seat_moves.answer_and_spin, choice.id, table.draw
            )
            box.change(answer, reel)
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
        elif choice is ROUND:
            self._rest()
            box.open(round_entry(box, ()))
        elif choice is POINTS:
            self._rest()
            box.open(whose_points(box, self.prompt.takes_points))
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
        if not self.covers or (self._led and box.hands.pad):
            return box.pictures.at_rest(now)
        since, changes_at = box.pictures.help_since(now)
        answers = self.ring(box)
        if self._went_round:
            answers[0] = self.prompt.usual
        playing, helps = _playing(box), since is not None
        return play.question(
            playing, self.prompt, answers, self.cursor, box.hands, helps
        ), changes_at

    def _rest(self) -> None:
        self.cursor, self._led, self._went_round, self._typed = 0, False, False, ""

    def words(self, box: Host) -> Sequence[str]:
        choice = self.ring(box)[self.cursor] or (self.prompt.usual if self._went_round else None)
        if choice is None or choice is GAP:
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
            box.open(Whose(self, choices, _playing(box).step.drawn))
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
        if self._offers:
            self._question.enter(box, GO_ON)
        elif self._question.offers_to_go_on(now):
            self._offers = True
            box.spend_burst(asks_for_another=True)
        else:
            box.spend_burst()  # so that it cannot enter what a parent moves the cursor to
            box.refuse(box.hands.how_to_answer())

    def draw(self, box: Host, now: float) -> Frame:
        question = self._question
        return play.asking(_playing(box), question.prompt, box.hands, self._offers), NEVER


class Whose(Overlay):
    """Several players hold what was picked, so the box asks whose is meant."""

    shows_scores = True
    is_a_list = True

    def __init__(
        self, question: Question, choices: tuple[Choice, ...], spun: tuple[int, int] | None
    ) -> None:
        """The cursor starts on whoever has just `spun`, if they are among them."""
        self._question, self.choices = question, choices
        seats = [choice.seat for choice in choices]
        self.cursor = seats.index(spun[0]) if spun and spun[0] in seats else 0

    @property
    def patience(self) -> float:
        return FORGET_SECONDS

    @property
    def digits_are_arrows(self) -> bool:
        return False

    def handle(self, box: Host, press: Press) -> None:
        meant = [choice for choice in self.choices if choice.seat == press.number]
        if press.action == "seat" and meant:
            self._question.enter(box, meant[0])
        elif press.action == "digit" and self.choices != self._on_key(press.number):
            box.close()
            self._question.handle(box, press)
        elif press.action in ("back", "menu"):
            super().handle(box, press)
        elif press.action in ("next", "previous"):
            self.cursor = (self.cursor + (1 if press.action == "next" else -1)) % len(self.choices)
        elif press.action == "go" and not box.hands.pad:
            self._question.enter(box, self.choices[self.cursor])
        else:
            box.refuse(KEYS_SHOWN)

    def draw(self, box: Host, now: float) -> Frame:
        playing, prompt = _playing(box), self._question.prompt
        if box.hands.pad:
            return pad.whose(playing, self.choices), NEVER
        return play.question(playing, prompt, self.choices, self.cursor, box.hands, True), NEVER

    def words(self, box: Host) -> Sequence[str]:
        return msg_as("voice", "Whose?"), who(self.choices[self.cursor].seat or 0)

    def _on_key(self, digit: int) -> tuple[Choice, ...]:
        return keys_for(self._question.prompt).get(DIGITS[digit], ())


def _playing(box: Host) -> Playing:
    assert box.shown.playing is not None
    return box.shown.playing
