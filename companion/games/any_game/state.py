"""All that a match of Any game is, with the rules that it is played by."""

from dataclasses import dataclass
from typing import Literal, Self

from companion.games.game import Scoring
from companion.games.seats import Seated
from companion.games.spinners import Spinner
from companion.games.view import Round
from companion.stored_keys import stored_as


@stored_as(
    "scores turn phase went out named faces words scoring target pictures colours again_on "
    "again_on_double most_rounds rounds teams timer every was_named outs_can_win"
)
@dataclass(frozen=True)
class AnyGame(Seated):
    """The scores, the turn, and the few rules that a family can set."""

    scores: tuple[int, ...]
    turn: int = 0
    phase: Literal["turn", "timed", "winner", "over"] = "turn"
    went: int | None = None  # who had the turn before
    out: tuple[int, ...] = ()
    rounds: tuple[Round, ...] = ()
    named: tuple[int, ...] = ()  # the winners of a game with no points
    was_named: bool = False  # nobody had points, so the players named the winner
    outs_can_win: bool = True  # with the lowest score; only in a game that ended under format 3

    faces: int = 6
    words: tuple[str, ...] = ()
    pictures: tuple[str, ...] = ()
    colours: tuple[str, ...] = ()
    scoring: Scoring = "highest"
    target: int = 0
    again_on: tuple[int, ...] = ()
    again_on_double: bool = False
    most_rounds: int = 0  # 0 in a game with no sheet of rounds
    teams: tuple[int, ...] = ()
    timer: int = 0
    every: int = 0

    @property
    def seats(self) -> int:
        return len(self.scores)

    @property
    def spinner(self) -> Spinner:
        return Spinner(self.faces, 1, self.words, self.pictures, self.colours)

    @property
    def totals(self) -> list[int]:
        """Each seat's score, which in a team is the whole team's."""
        return [sum(self.scores[mate] for mate in self.team_of(seat)) for seat in range(self.seats)]

    @property
    def is_at_the_target(self) -> bool:
        return 0 < self.target <= max(self.totals)

    @property
    def is_together(self) -> bool:
        """Everybody wins or loses as one."""
        return len(set(self.teams)) == 1

    def team_of(self, seat: int) -> tuple[int, ...]:
        if not self.teams:
            return (seat,)
        return tuple(mate for mate, team in enumerate(self.teams) if team == self.teams[seat])

    def passing_on(self) -> Self:
        return self.but(turn=self.after(self.turn), went=self.turn, phase="turn")
