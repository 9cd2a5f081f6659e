"""The questions of the count at the end."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from companion.games.seats import who
from companion.games.view import Choice, Event, Prompt
from companion.i18n import msg, msg_as

OFFER = Prompt(
    "tally",
    msg("Count up to find the winner?"),
    (
        Choice("tally", msg("Count up"), "count", presses=1),
        Choice("skip", msg("No, just finish"), "skip", presses=-1),
    ),
    brief=msg_as("oled", "Count up?"),
    columns=2,
    closing=True,
    to_anyone=True,
    picture=("count", "question"),
)
_NO_COUNT = msg("Finish with no winner")


@dataclass(frozen=True)
class Things:
    """One kind of thing to count, and the words for it."""

    id: str
    label: str
    icon: str
    brief: str
    ask: Callable[[str], str]  # given the player
    tell: Callable[[str, int], str]


@dataclass(frozen=True)
class Question:
    """How many of these things one player has."""

    seat: int
    things: Things
    most: int
    believed: int | None = None  # None where no score was kept

    @property
    def id(self) -> str:
        return count_id(self.things, self.seat)

    @property
    def prompt(self) -> Prompt:
        numbers = range(max(self.most, self.believed or 0) + 1)
        return Prompt(
            "count",
            self.things.ask(who(self.seat)),
            tuple(Choice(f"count:{number}", str(number), number=number) for number in numbers),
            self.things.brief,
            columns=6,
            ending=_NO_COUNT,
            closing=True,
            picture=(self.things.icon, "question"),
            suggested=None if self.believed is None else f"count:{self.believed}",
        )

    def answered(self, count: int) -> Event:
        player, icon = who(self.seat), self.things.icon
        text = self.things.tell(player, count)
        return Event(
            text,
            self.seat,
            icon=icon,
            cue="good",
            line="counted",
            picture=(player, icon, str(count)),
        )


Counts = Mapping[str, int]  # by question


def count_id(things: Things, seat: int) -> str:
    return f"count:{things.id}:{seat}"


def so_far(
    answers: Sequence[int], next_question: Callable[[Counts], Question | None]
) -> tuple[dict[Question, int], Question | None]:
    """Each answer with its question, which may depend on those before; and what to ask now."""
    asked: dict[Question, int] = {}
    counts: dict[str, int] = {}
    for answer in answers:
        if question := next_question(counts):
            asked[question] = counts[question.id] = answer
    return asked, next_question(counts)
