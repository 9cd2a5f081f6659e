"""The count at the end, and so who wins: the same for Gargoyles and Gigamons."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import wraps
from typing import Any, Generic, TypeVar, cast

from companion.errors import BadInput
from companion.games import tally
from companion.games.game import Story
from companion.games.keeping import PLAYERS_ENDED_IT, UNSURE, State, unmatched
from companion.games.seats import Seated, who
from companion.games.tally import Counts, Question
from companion.games.view import Event, Fact, Remedy, View
from companion.i18n import msg

Rule = TypeVar("Rule", bound=Callable[..., Any])

COUNT_AGAIN = Remedy("count:again", msg("Count the cards"), "count", "count")
_TIME_TO_COUNT = Event(
    msg("Time to count! Everybody, lay out what you have."),
    icon="count",
    cue="skip",
    why=UNSURE,
    todo=True,
    picture=("flag", "count"),
)
_NOT_COUNTED = msg("Nobody counted, so there is no winner.")
_NOBODY_SCORED = msg("Nobody scored, so there is no winner.")


def is_closing(state: Seated) -> bool:
    """A count is offered, under way, or what the result goes by."""
    return state.phase in ("tally", "count")


def is_counting(state: Seated) -> bool:
    return is_closing(state) and not state.stopped


@dataclass(frozen=True)
class Counting(Generic[State]):
    """What a game counts at its end. The answers so far are its state's `tally`."""

    next_question: Callable[[State, Counts], Question | None]
    result: Callable[[State, Counts], View]
    is_over: Callable[[State], bool]
    holds_nothing: Callable[[State, Counts], bool]
    # The state once a count is over. It drops the tally if what is held says the same.
    settle: Callable[[State, Counts], State]
    too_many: Callable[[State, Counts], str]  # says so, if there are
    note: Callable[[State, Question, int], State] = lambda state, question, count: state

    def after(self, rule: Rule) -> Rule:
        """Wraps a rule that takes the story last, so that an unsure match ends in a count."""

        @wraps(rule)
        def closing(*arguments: Any) -> State:
            return self._closed(rule(*arguments), arguments[-1])

        return cast(Rule, closing)

    def view(self, state: State, playing: View) -> View:
        """`playing` is what the game would show if there were no counts."""
        view = replace(playing, unsure=True) if state.unsure else playing
        if is_counting(state):
            return self._asking(state, view)
        if view.prompt is None or state.stopped:
            return self._finished(state, view)
        return view

    def apply(self, state: State, choice: str, story: Story) -> State:
        _, question = self._so_far(state)
        match choice.split(":"):
            case ["tally"]:
                return state.but(phase="count")
            case ["skip"]:
                return self.skip(state)
            case ["count", count] if question:
                story.append(question.answered(int(count)))
                return self._answered(state, question, int(count))
        raise unmatched(state, choice)

    def skip(self, state: State) -> State:
        """The numbers that were given stand, but nobody wins by them."""
        skipped = state.stopping(True).but(unsure=not state.light, undecided=True)
        return self.settle(skipped, self.counts(state))

    def start_again(self, state: State, story: Story) -> State:
        story.append(_TIME_TO_COUNT)
        return state.stopping(False).but(phase="count", tally=(), undecided=False)

    def confirm(self, state: State) -> State:
        """Everything is as Spinbox believes, which is as good as a count."""
        if state.light and is_counting(state):
            raise BadInput(msg("No score was kept, so give each player's number."))
        if state.light:
            return state
        while state.phase == "count" and (question := self._so_far(state)[1]):
            state = self._answered(state, question, question.believed or 0)
        return self._closed(state.but(unsure=False, undecided=False), [])

    def remedies(self, state: State) -> list[Remedy]:
        return [COUNT_AGAIN] if self.is_over(state) and not is_counting(state) else []

    def facts(self, state: State) -> list[Fact]:
        """The numbers that were given, wherever they are all that Spinbox knows."""
        if not (state.light or state.stopped):
            return []
        return [_as_fact(question, count) for question, count in self._so_far(state)[0].items()]

    def correct(self, state: State, changes: Mapping[str, int]) -> State:
        """A corrected count can change who is asked next, so the count goes on from there."""
        counts = self.counts(state)
        if not counts.keys() & changes.keys():
            return state if state.light or state.stopped else state.but(tally=())
        known = {question: changes.get(question, count) for question, count in counts.items()}
        state = state.stopping(False).but(tally=(), undecided=False)
        while is_counting(state):
            _, question = self._so_far(state)
            if question is None or question.id not in known:
                break
            state = self._answered(state, question, known[question.id])
        return state

    def counts(self, state: State) -> dict[str, int]:
        return {question.id: count for question, count in self._so_far(state)[0].items()}

    def _closed(self, state: State, story: Story) -> State:
        if is_closing(state):
            return state
        if state.light or not self.is_over(state):
            return state.but(undecided=False) if state.undecided else state
        if not state.unsure:
            return state.but(undecided=self.holds_nothing(state, {}))
        if state.undecided:  # they have skipped the count already
            return state
        story[:] = [event for event in story if event.why != UNSURE]
        return self.start_again(state, story)

    def _answered(self, state: State, question: Question, count: int) -> State:
        state = self.note(state.but(tally=(*state.tally, count)), question, count)
        if self._so_far(state)[1]:
            return state
        counts = self.counts(state)
        state = state.stopping(True).but(unsure=False, undecided=self.holds_nothing(state, counts))
        return self.settle(state, counts)

    def _asking(self, state: State, view: View) -> View:
        view = replace(view, prompt=tally.OFFER, winners=None, reason=(), remedies=())
        _, question = self._so_far(state)
        if state.phase == "count" and question:
            return replace(view, turn=question.seat, prompt=question.prompt)
        return view

    def _finished(self, state: State, view: View) -> View:
        counts, is_unfinished = self.counts(state), is_closing(state) and self._so_far(state)[1]
        if is_closing(state) and (counts or not state.light):
            counted = self.result(state, counts)
            ending = (PLAYERS_ENDED_IT,) if state.light else view.reason[:1]
            reason = (*ending, *counted.reason)
            view = replace(view, players=counted.players, winners=counted.winners, reason=reason)
        if is_unfinished or (state.undecided and state.unsure):
            view = replace(view, winners=(), reason=(_NOT_COUNTED,))
        elif state.undecided:
            view = replace(view, winners=(), reason=(_NOBODY_SCORED,))
        elif too_many := self.too_many(state, counts):
            view = replace(view, reason=(*view.reason, too_many))
        return replace(view, prompt=None, remedies=(COUNT_AGAIN,))

    def _so_far(self, state: State) -> tuple[dict[Question, int], Question | None]:
        return tally.so_far(state.tally, lambda counts: self.next_question(state, counts))


def _as_fact(question: Question, count: int) -> Fact:
    things, seat, most = question.things, question.seat, max(question.most, count)
    return Fact(question.id, who(seat), things.label, count, most, icon=things.icon, seat=seat)
