"""The count at the end of a game whose scores Spinbox does not know for sure."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from companion.games.seats import who
from companion.games.view import Choice, Event, Prompt
from companion.i18n import msg, msg_as

OFFER = Prompt(
    "tally",
    msg("Count up to find the winner?"),
    (
        Choice("tally", msg("Count up"), "count"),
        Choice("skip", msg("No, just finish"), "skip", rarity=1),
    ),
    brief=msg_as("oled", "Count up?"),
    columns=2,
    closing=True,
    picture=("count", "question"),
)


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
    seat: int
    things: Things
    most: int

    @property
    def id(self) -> str:
        return count_id(self.things, self.seat)

    @property
    def prompt(self) -> Prompt:
        prompt = _prompt(self.things.ask(who(self.seat)), self.things.brief, self.most)
        return replace(prompt, picture=(self.things.icon, "question"))

    def answered(self, count: int) -> Event:
        player, icon = who(self.seat), self.things.icon
        text = self.things.tell(player, count)
        return Event(text, self.seat, icon=icon, picture=(player, icon, str(count)))


Counts = Mapping[str, int]  # by question


def count_id(things: Things, seat: int) -> str:
    return f"count:{things.id}:{seat}"


def so_far(
    answers: Sequence[int], next_question: Callable[[Counts], Question | None]
) -> tuple[dict[Question, int], Question | None]:
    """Each answer with its question, which may depend on those before; and what to ask now."""
    asked: dict[Question, int] = {}
    counts: dict[str, int] = {}
    while (pending := next_question(counts)) and len(asked) < len(answers):
        asked[pending] = counts[pending.id] = answers[len(asked)]
    return asked, pending


def _prompt(text: str, brief: str, most: int) -> Prompt:
    choices = tuple(Choice(f"count:{n}", str(n), rarity=n, number=n) for n in range(most + 1))
    return Prompt("count", text, choices, brief, columns=6, closing=True)
