"""Sends each rule to the way that a match is played: Keep score, Just play or the count."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic

from companion.games.counting import Counting, is_closing, is_counting
from companion.games.game import Story
from companion.games.keeping import State, doubted
from companion.games.seats import TABLE, turn_fact, yes_no_fact
from companion.games.view import Fact, View
from companion.i18n import msg


@dataclass(frozen=True)
class Way(Generic[State]):
    """A game's rules under one way of playing."""

    view: Callable[[State], View]
    apply: Callable[[State, str, Story], State]
    end: Callable[[State, Story], State]
    facts: Callable[[State], Sequence[Fact]]
    correct: Callable[[State, Mapping[str, int], Story], State]
    begin_turn: Callable[[State, int], State]


@dataclass(frozen=True)
class Ways(Generic[State]):
    """The functions that a `Game` needs, for one that can be played both ways."""

    keep_score: Way[State]
    just_play: Way[State]
    counting: Counting[State]

    def view(self, state: State) -> View:
        view = self.counting.view(state, self._way(state).view(state))
        if not state.out:
            return view
        players = (replace(one, out=seat in state.out) for seat, one in enumerate(view.players))
        return replace(view, players=tuple(players))

    def apply(self, state: State, choice: str, story: Story) -> State:
        if is_counting(state):
            return self.counting.apply(state, choice, story)
        return self.counting.after(self._way(state).apply)(state, choice, story)

    def end(self, state: State, story: Story) -> State:
        if is_counting(state):
            return self.counting.skip(state)
        return self.counting.after(self._way(state).end)(state, story)

    def facts(self, state: State) -> list[Fact]:
        found = [turn_fact(state.turn, state.seats)]
        if state.stopped or is_counting(state):
            found.append(yes_no_fact("over", TABLE, msg("The game is over"), True))
        counts = self.counting.facts(state)
        if counts and not state.light:  # they have shown what Spinbox believed to be wrong
            return [*found, *counts]
        return [*found, *self._way(state).facts(state), *counts]

    def correct(self, state: State, changes: Mapping[str, int], story: Story) -> State:
        return self.counting.after(self._correct)(state, changes, story)

    def _correct(self, state: State, changes: Mapping[str, int], story: Story) -> State:
        way = self._way(state)
        if "pile" in changes or ("over" in changes and state.tally):
            state = doubted(state, story)
        if is_closing(state) and "over" in changes:
            state = way.begin_turn(state.stopping(False).but(tally=()), state.turn)
        if not is_closing(state):
            return way.correct(state, changes, story)
        others = {fact: value for fact, value in changes.items() if fact != "turn"}
        state = way.correct(state.but(turn=changes.get("turn", state.turn)), others, story)
        return self.counting.correct(state, changes) if is_closing(state) else state

    def _way(self, state: State) -> Way[State]:
        return self.just_play if state.light else self.keep_score
