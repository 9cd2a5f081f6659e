"""Turns only, and the count at the end: the same for every game, around its scored play."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from companion.games import tally
from companion.games.game import KEEPINGS, OUR_READING, Ruling, Story
from companion.games.seats import TABLE, Seated, turn_fact, who, yes_no_fact
from companion.games.view import Choice, Event, Fact, Player, Prompt, Remedy, View
from companion.i18n import msg

State = TypeVar("State", bound=Seated)
Apply = Callable[[State, str, Story], State]
Correct = Callable[[State, Mapping[str, int], Story], State]

NEXT_PLAYER = Choice("next", msg("Next player"), "done")
END_THE_GAME = msg("End the game")
PLAYERS_ENDED_IT = msg("The players ended the game.")
TURNS_ONLY = Remedy("keeping:turns", KEEPINGS["turns"], "turn", "keeping")
COUNT_AGAIN = Remedy("count:again", msg("Count again"), "count", "count")
_CLOSING_PHASES = ("tally", "count")  # the offer to count, and the count itself

RULINGS = {
    "turns-only": Ruling(
        msg("Who wins a game with no scores?"),
        msg("Spinbox follows only the turns. At the end it offers to count what each player has."),
        OUR_READING,
    ),
    "joining": Ruling(
        msg("Can someone join in the middle?"),
        msg("Yes, up to four players. They take the next seat, and start with nothing."),
        OUR_READING,
    ),
}


def turn_is_over(seat: int) -> Event:
    return Event(
        msg("{player}'s turn is over.", player=who(seat)), seat, icon="turn", deed="turn", spoken=""
    )


def added_for(seat: int, thing: str, icon: str) -> Event:
    text = msg("Added for {player}: {thing}.", player=who(seat), thing=thing)
    return Event(text, seat, icon=icon, why="added", picture=(who(seat), "plus", icon))


def scores_dropped() -> Event:
    text = msg("From here on Spinbox keeps only the turns. You can count up at the end.")
    return Event(text, icon="turn", why="turns-only")


@dataclass(frozen=True)
class Unscored(Generic[State]):
    """What a game adds to the shared ways of playing without scores.

    Each method takes the game's scored counterpart, and calls it whenever scores are kept.
    """

    prompt: Callable[[State], Prompt]
    take_turn: Apply[State]
    begin_turn: Callable[[State, int], State]
    next_question: Callable[[State, tally.Counts], tally.Question | None]
    result: Callable[[State, tally.Counts], View]  # of a game of turns only, once counted
    counted: Callable[[State, tally.Counts], State] = lambda state, counts: state
    player: Callable[[State, int], Player] = lambda state, seat: Player(None)
    own_facts: Callable[[State], Sequence[Fact]] = lambda state: ()
    own_correct: Correct[State] = lambda state, changes, story: state
    too_many: Callable[[State, tally.Counts], str] = lambda state, counts: ""  # says so, if it is
    uncounted: Callable[[State], State] = lambda state: state  # takes back what `counted` did

    def view(self, state: State, scored: Callable[[State], View]) -> View:
        view = self._turns_only(state) if state.light else scored(state)
        if _is_counting(state):
            _, question = self._count(state)
            if state.phase == "count" and question:
                view = replace(view, turn=question.seat, prompt=question.prompt, remedies=())
            else:
                view = replace(view, prompt=tally.OFFER, remedies=())
        if view.prompt is None and (doubt := self._doubt(state)):
            view = replace(view, reason=(*view.reason, doubt), remedies=(COUNT_AGAIN,))
        if not state.out:
            return view
        players = (replace(one, out=seat in state.out) for seat, one in enumerate(view.players))
        return replace(view, players=tuple(players))

    def apply(self, state: State, choice: str, story: Story, scored: Apply[State]) -> State:
        if not _is_counting(state):
            return (self.take_turn if state.light else scored)(state, choice, story)
        _, question = self._count(state)
        match choice.split(":"):
            case ["tally"]:
                return state.but(phase="count")
            case ["skip"]:
                return state.stopping(True)
            case ["count", count] if question:
                story.append(question.answered(int(count)))
                return self._with_answers(state, (*state.tally, int(count)))
        raise unmatched(state, choice)

    def end(self, state: State, story: Story, scored: Callable[[State, Story], State]) -> State:
        if _is_counting(state):
            return self.counted_so_far(state).stopping(True)
        return state.but(phase="tally") if state.light else scored(state, story)

    def facts(self, state: State, scored: Callable[[State], Sequence[Fact]]) -> list[Fact]:
        found = [turn_fact(state.turn, state.seats)]
        if state.stopped or _is_counting(state):
            found.append(yes_no_fact("over", TABLE, msg("The game is over"), True))
        found += self.own_facts(state) if state.light else scored(state)
        for question, count in self._count(state)[0].items():
            label, icon = question.things.label, question.things.icon
            found.append(
                Fact(question.id, who(question.seat), label, count, question.most, (), icon)
            )
        return found

    def correct(
        self, state: State, changes: Mapping[str, int], story: Story, scored: Correct[State]
    ) -> State:
        if state.phase in _CLOSING_PHASES and "over" in changes:
            state = self.begin_turn(
                self.counted_so_far(state).stopping(False).but(tally=()), state.turn
            )
        state = (self.own_correct if state.light else scored)(state, changes, story)
        if state.phase in _CLOSING_PHASES:
            return self._recounted(state.but(turn=changes.get("turn", state.turn)), changes)
        if state.light and "turn" in changes:
            return self.begin_turn(state, changes["turn"])
        return state

    def counted_so_far(self, state: State) -> State:
        """Counts that were given stand, however the count is left."""
        return self.counted(state, _by_id(self._count(state)[0]))

    def remedies(self, state: State) -> list[Remedy]:
        return [COUNT_AGAIN] if self._doubt(state) else []

    def count_again(self, state: State, story: Story) -> State:
        story.append(Event(msg("The count starts again."), icon="count"))
        return self.uncounted(state).stopping(False).but(phase="count", tally=())

    def _doubt(self, state: State) -> str:
        doubt = state.stopped and self.too_many(state, _by_id(self._count(state)[0]))
        return msg("{doubt} You can count again, under Fix.", doubt=doubt) if doubt else ""

    def _turns_only(self, state: State) -> View:
        players = tuple(self.player(state, seat) for seat in range(state.seats))
        if not state.stopped:
            return View(state.turn, None, players, self.prompt(state), keeping="turns")
        asked, pending = self._count(state)
        if pending:
            reason = (msg("The players ended the game without counting."),)
            return View(state.turn, None, players, None, (), reason=reason, keeping="turns")
        result = self.result(state, _by_id(asked))
        return replace(result, reason=(PLAYERS_ENDED_IT, *result.reason), keeping="turns")

    def _count(self, state: State) -> tuple[dict[tally.Question, int], tally.Question | None]:
        return tally.so_far(state.tally, lambda counts: self.next_question(state, counts))

    def _with_answers(self, state: State, answers: tuple[int, ...]) -> State:
        state = state.but(tally=answers)
        asked, pending = self._count(state)
        if pending:
            return state.stopping(False)
        return self.counted(state, _by_id(asked)).stopping(True)

    def _recounted(self, state: State, changes: Mapping[str, int]) -> State:
        """A corrected count can change who is asked next, so the count goes on from there."""
        counts = _by_id(self._count(state)[0])
        if not counts.keys() & changes.keys():
            return state
        known = {question: changes.get(question, count) for question, count in counts.items()}
        kept: dict[str, int] = {}
        while (question := self.next_question(state, kept)) and question.id in known:
            kept[question.id] = known[question.id]
        return self._with_answers(state, tuple(kept.values()))


def unmatched(state: Seated, choice: str) -> AssertionError:
    """A choice that is offered but has no rule is Spinbox's mistake, and must change nothing."""
    return AssertionError(f"No rule takes {choice!r} at {state.phase!r}.")


def _is_counting(state: Seated) -> bool:
    return state.phase in _CLOSING_PHASES and not state.stopped


def _by_id(asked: Mapping[tally.Question, int]) -> dict[str, int]:
    return {question.id: count for question, count in asked.items()}
