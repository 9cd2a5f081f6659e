"""It knows no rules. It spins, keeps the turn, and adds up."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, Self

from companion.errors import BadInput
from companion.games.any_game.rules import RULES
from companion.games.game import Scoring, Seating, Setup, Story
from companion.games.keeping import turn_is_over
from companion.games.script import QUIET
from companion.games.seats import Seated, add, who
from companion.games.spinners import Spinner
from companion.games.view import Event
from companion.i18n import msg, msg_as, msg_count
from companion.stored_keys import stored_as

MOST_POINTS = 99_999


@stored_as("scores turn phase went out named faces words scoring target")
@dataclass(frozen=True)
class AnyGame(Seated):
    scores: tuple[int, ...]
    turn: int = 0
    phase: Literal["turn", "winner", "over"] = "turn"
    went: int | None = None  # who had the turn before
    out: tuple[int, ...] = ()
    named: tuple[int, ...] = ()  # the winners of a game with no points
    faces: int = 6
    words: tuple[str, ...] = ()
    scoring: Scoring = "highest"
    target: int = 0

    @property
    def seats(self) -> int:
        return len(self.scores)

    @property
    def is_at_the_target(self) -> bool:
        return 0 < self.target <= max(self.scores)

    def passing_on(self) -> Self:
        return self.but(turn=self.after(self.turn), went=self.turn)


def start(setup: Setup, story: Story) -> AnyGame:
    variant, first = RULES.variant(setup.rules), setup.first or 0
    story.append(Event(msg("{player} starts.", player=who(first)), first, icon="turn", line=QUIET))
    return AnyGame(
        (0,) * len(setup.players),
        first,
        faces=variant.spinner.faces,
        words=variant.spinner.words,
        scoring=variant.scoring,
        target=int(setup.rules["target"]),
    )


def apply(state: AnyGame, choice: str, story: Story) -> AnyGame:
    answer, _, detail = choice.partition(":")
    if answer in ("spin", "next"):
        story.append(_spun(state, detail) if detail else turn_is_over(state.turn))
        return state.passing_on()
    named = {"everyone": tuple(state.in_play), "nobody": ()}.get(answer)
    return state.but(phase="over", named=(int(detail),) if named is None else tuple(sorted(named)))


def _spun(state: AnyGame, thrown: str) -> Event:
    dice = [int(die) for die in thrown.split("+")]
    result = Spinner(state.faces, words=state.words).label(sum(dice))
    if len(dice) > 1:
        result = msg("{one} and {other} make {sum}", one=dice[0], other=dice[1], sum=result)
    text = msg("{player}: {answer}", player=who(state.turn), answer=result)
    return Event(text, state.turn, icon="spin", deed="turn", spin=sum(dice), todo=True)


def add_points(state: AnyGame, seat: int, points: int, story: Story) -> AnyGame:
    after = state.but(scores=add(state.scores, seat, points))
    if abs(score := after.scores[seat]) > MOST_POINTS:
        raise BadInput(msg("A score must stay between -{most} and {most}.", most=MOST_POINTS))
    text = msg_count(
        "{player} gets {count} point, and has {score}.",
        "{player} gets {count} points, and has {score}.",
        points,
        player=who(seat),
        score=score,
    )
    picture = (who(seat), *["plus"] * (points >= 0), str(points))
    cue = "good" if points and (points > 0) == (state.scoring == "highest") else ""
    story.append(Event(text, seat, icon="count", cue=cue, picture=picture))
    if after.is_at_the_target and not state.is_at_the_target:
        text = msg("{player} has reached {target}.", player=who(seat), target=state.target)
        headline = msg_as("oled", "Target reached!")
        story.append(Event(text, seat, headline, "flag", todo=True))
    return after


def end(state: AnyGame, story: Story) -> AnyGame:
    if state.phase == "winner":
        raise BadInput(msg("Only the winner is left to name."))
    return state.but(phase="winner" if state.scoring == "named" else "over")


def correct(state: AnyGame, changes: Mapping[str, int], story: Story) -> AnyGame:
    scores = tuple(changes.get(f"score:{seat}", was) for seat, was in enumerate(state.scores))
    state = state.but(scores=scores, turn=changes.get("turn", state.turn))
    return state.but(phase="turn", named=()) if "over" in changes else state


def _sit_out(state: AnyGame, seat: int, story: Story) -> AnyGame:
    state = state.but(out=(*state.out, seat))
    return state.but(turn=state.after(seat)) if seat == state.turn else state


SEATING = Seating[AnyGame](
    name_turn=lambda state, seat, story: state.but(turn=seat),
    sit_out=_sit_out,
    come_back=lambda state, seat, story: state.coming_back(seat),
    join=lambda state, story: state.but(scores=(*state.scores, 0)),
)
