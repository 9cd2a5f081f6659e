"""What a game package provides."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, Generic, TypeVar

from companion.games.view import Event, Fact, Keeping, Picture, Remedy, View
from companion.words import say, spelt

State = TypeVar("State")
RuleValue = str | int | bool
Story = list[Event]

RULEBOOK, OUR_READING, HOUSE_RULE = say("rulebook"), say("our reading"), say("house rule")
KEEPINGS: dict[Keeping, str] = {
    "all": say("Everything"),
    "pairs": say("Pairs only"),
    "turns": say("Turns only"),
}


@dataclass(frozen=True)
class Setup:
    """How a match starts, checked and with every house rule filled in."""

    game: str
    players: tuple[str, ...]
    first: int | None
    rules: Mapping[str, RuleValue]
    light: bool = False
    mat: tuple[str, ...] = ()
    homes: tuple[int, ...] = ()
    pairs_only: bool = False

    @property
    def keeping(self) -> Keeping:
        return keeping_of(self.light, self.pairs_only)


def keeping_of(light: bool, pairs_only: bool) -> Keeping:
    return "turns" if light else "pairs" if pairs_only else "all"


@dataclass(frozen=True)
class HouseRule:
    id: str
    label: str
    default: RuleValue
    options: Mapping[RuleValue, str]  # each allowed value, in words


@dataclass(frozen=True)
class Ruling:
    question: str
    answer: str
    source: str  # RULEBOOK, OUR_READING or HOUSE_RULE


@dataclass(frozen=True)
class Guide:
    goal: str
    steps: tuple[str, ...]
    legend: tuple[tuple[str, str, str], ...]  # icon, name, what it does


@dataclass(frozen=True)
class MatRules:
    spaces: Mapping[str, str]  # each kind of space, in words
    home: str  # the kind that pawns start on
    check: Callable[[Sequence[str]], None]
    check_taught: Callable[[Sequence[str]], None]  # what more is asked of a mat to be remembered
    swap: Callable[[Any, Sequence[str], Story], Any] | None = None  # mends the mat in mid-game

    def homes(self, mat: Sequence[str]) -> list[int]:
        return [index for index, space in enumerate(mat) if space == self.home]


@dataclass(frozen=True)
class Seating(Generic[State]):
    """Who plays, and when. Each is given only a seat for which it makes sense."""

    name_turn: Callable[[State, int, Story], State]
    sit_out: Callable[[State, int, Story], State]
    come_back: Callable[[State, int, Story], State]
    join: Callable[[State, Story], State]
    hand_over: Callable[[State, str, int, Story], State]  # applies a claim, but for that seat
    go_on: Callable[[State, Story], State] | None = None  # for a prompt with `may_go_on`
    # Once play is over: given the state then and at the claim, the claim, and from whom to whom.
    hand_over_late: Callable[[State, State, str, int, int, Story], State] | None = None


@dataclass(frozen=True)
class Game(Generic[State]):
    """A state is a frozen dataclass of numbers, text and tuples, so that it can be stored.

    Functions that change it return the new state, and add what to say to the story.
    """

    id: str
    title: str
    state_type: type[State]
    start: Callable[[Setup, Story], State]
    view: Callable[[State], View]
    apply: Callable[[State, str, Story], State]  # only ever given a choice that the view offers
    end: Callable[[State, Story], State]
    facts: Callable[[State], Sequence[Fact]]
    correct: Callable[[State, Mapping[str, int], Story], State]
    guide: Guide
    pile_name: str
    who_starts: str  # what happens when no first player is named
    rulings: Mapping[str, Ruling] = field(default_factory=dict)
    house_rules: tuple[HouseRule, ...] = ()
    little_kids: Mapping[str, RuleValue] = field(default_factory=dict)
    # Praise by how often it was earned: a function, or what is said of one and of many.
    deeds: Mapping[str, Callable[[int], str] | tuple[str, str]] = field(default_factory=dict)
    has_light_mode: bool = False
    mat: MatRules | None = None

    has_pairs_only: bool = False
    seating: Seating[State] | None = None
    remedies: Callable[[State], Sequence[Remedy]] = lambda state: ()
    remedy: Callable[[State, str, Story], State] = lambda state, remedy, story: state
    # Deeds that the table itself shows, by seat. They outrank the story, which a fix can outdate.
    deeds_held: Callable[[State, int], Mapping[str, int]] = lambda state, seat: {}
    guide_under: Callable[[Mapping[str, RuleValue]], Guide] | None = None
    pile_count: Callable[[int], str] | None = None
    asks_first: str = ""  # the question that finds the first player, if the rulebook has one
    board_game_geek: int | None = None
    picture: Picture = ()
    # The rulings that hold only while a house rule has one of these values.
    rulings_need: Mapping[str, tuple[str, Collection[RuleValue]]] = field(default_factory=dict)

    @property
    def keepings(self) -> dict[Keeping, str]:
        offered = {"all": True, "pairs": self.has_pairs_only, "turns": self.has_light_mode}
        return {keeping: label for keeping, label in KEEPINGS.items() if offered[keeping]}

    def known_rules(self, stored: Mapping[str, RuleValue]) -> dict[str, RuleValue]:
        """Today's rules, whichever were added, dropped or changed since these were stored."""
        return {
            rule.id: stored[rule.id] if stored.get(rule.id) in rule.options else rule.default
            for rule in self.house_rules
        }

    def guide_for(self, rules: Mapping[str, RuleValue]) -> Guide:
        return self.guide_under(self.known_rules(rules)) if self.guide_under else self.guide

    def rulings_for(self, rules: Mapping[str, RuleValue]) -> list[Ruling]:
        known, needs = self.known_rules(rules), self.rulings_need.items()
        idle = {
            ruling
            for ruling, (rule, values) in needs
            if rule in known and known[rule] not in values
        }
        return [ruling for name, ruling in self.rulings.items() if name not in idle]

    def pile_text(self, count: int) -> str:
        if self.pile_count:
            return self.pile_count(count)
        return say("{count} {things}", count=count, things=spelt(self.pile_name))

    def dump(self, state: State) -> dict[str, Any]:
        """As in `companion.codec`, a field at its default is left out."""
        defaults = self._defaults
        return {name: value for name, value in vars(state).items() if value != defaults[name]}

    def load(self, saved: Mapping[str, Any]) -> State:
        known = (name for name in saved if name in self._defaults)
        return self.state_type(**{name: frozen(saved[name]) for name in known})

    @cached_property
    def _defaults(self) -> dict[str, Any]:
        state_type: Any = self.state_type
        return {field.name: field.default for field in fields(state_type)}


def frozen(value: Any) -> Any:
    """Turns JSON's lists back into tuples."""
    return tuple(map(frozen, value)) if isinstance(value, list) else value
