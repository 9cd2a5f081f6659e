"""What a game package provides."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, Generic, Literal, TypeVar

from companion.games.script import Script
from companion.games.spinners import ONE_TO_SIX, Spinner
from companion.games.view import Event, Fact, Keeping, Picture, Remedy, Round, View
from companion.i18n import msg
from companion.stored_keys import stored_as, stored_keys

State = TypeVar("State")
RuleValue = str | int | bool
Rules = Mapping[str, RuleValue]
Scoring = Literal["highest", "lowest", "named"]
Story = list[Event]

RULEBOOK, OUR_READING, HOUSE_RULE = msg("rulebook"), msg("our reading"), msg("house rule")
KEEPINGS: dict[Keeping, str] = {
    "all": msg("Keep score"),
    "pairs": msg("Pairs only"),
    "turns": msg("Just play"),
}


@stored_as("game players first rules light mat homes pairs_only")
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
    if light:
        return "turns"
    return "pairs" if pairs_only else "all"


@dataclass(frozen=True)
class HouseRule:
    """One way in which a family may bend a game."""

    id: str
    label: str
    default: RuleValue
    options: Mapping[RuleValue, str]  # each allowed value, in words


@dataclass(frozen=True)
class Ruling:
    """What “Why?” answers."""

    question: str
    answer: str
    source: str  # RULEBOOK, OUR_READING or HOUSE_RULE


@dataclass(frozen=True)
class Guide:
    """How to play, on one screen."""

    goal: str
    steps: tuple[str, ...]
    legend: tuple[tuple[str, str, str], ...]  # icon, name, what it does


@dataclass(frozen=True)
class MatRules:
    """What a mat is made of, for a game whose pawns Spinbox can follow."""

    spaces: Mapping[str, str]  # each kind of space, in words
    home: str  # the kind that pawns start on
    check: Callable[[Sequence[str]], None]
    check_taught: Callable[[Sequence[str]], None]  # what more is asked of a mat to be remembered
    swap: Callable[[Any, Sequence[str], Story], Any] | None = None  # mends the mat in mid-game

    def homes(self, mat: Sequence[str]) -> list[int]:
        return [index for index, space in enumerate(mat) if space == self.home]


@dataclass(frozen=True)
class Variant:
    """What a match is called, spins and is won by."""

    title: str
    spinner: Spinner = ONE_TO_SIX
    scoring: Scoring = "highest"
    is_titled: bool = False  # it is ready-made, or the family gave it a title


@dataclass(frozen=True)
class ReadyMade:
    """A game that comes with Spinbox, in the same form as one of the family's."""

    id: str
    title: str
    picture: Picture  # for the OLED
    icon: str  # for the page
    rules: Mapping[str, Any]


@dataclass(frozen=True)
class OwnRules:
    """For a game whose rules the family writes, where a list of options would not do."""

    check: Callable[[Mapping[str, object]], Rules]  # from the API's form to the stored one
    as_given: Callable[[Rules], dict[str, Any]]  # and back
    variant: Callable[[Rules], Variant]
    in_words: Callable[[Rules], list[str]]
    limits: Mapping[str, int]
    # What can be chosen without typing: by question, each answer and the rules that it sets.
    presets: Mapping[str, Mapping[str, Rules]]
    check_seats: Callable[[Rules, int], None]
    # The same rules for other players, given the team that each had, where they had one.
    reseated: Callable[[Rules, Sequence[int | None]], Rules]
    ready_made: Sequence[ReadyMade]


@dataclass(frozen=True)
class Seating(Generic[State]):
    """Who plays, and when. Each is given only a seat for which it makes sense."""

    name_turn: Callable[[State, int, Story], State]
    sit_out: Callable[[State, int, Story], State]
    come_back: Callable[[State, int, Story], State]
    join: Callable[[State, Story], State]
    # Applies a claim, but for that seat.
    hand_over: Callable[[State, str, int, Story], State] = lambda state, claim, seat, story: state
    go_on: Callable[[State, Story], State] | None = None  # for a prompt with `may_go_on`


@dataclass(frozen=True)
class Fixes(Generic[State]):
    """What Fix the table shows, and how a change to it is made."""

    facts: Callable[[State], Sequence[Fact]] = lambda state: ()
    correct: Callable[[State, Mapping[str, int], Story], State] = lambda state, changes, story: (
        state
    )
    confirm: Callable[[State], State] = lambda state: state  # "All this is right"
    remedies: Callable[[State], Sequence[Remedy]] = lambda state: ()
    remedy: Callable[[State, str, Story], State] = lambda state, remedy, story: state


@dataclass(frozen=True)
class Pile:
    """The words for what is drawn from."""

    name: str
    counted: Callable[[int], str]


@dataclass(frozen=True)
class Praise(Generic[State]):
    """The good things that can be said of a player at the finish."""

    deeds: Mapping[str, Callable[[int], str]]  # each by how often it was done
    # Deeds that the table itself shows, by seat. They outrank the story, which a fix can outdate.
    held: Callable[[State, int], Mapping[str, int]] = lambda state, seat: {}


_FIRST_SEAT = msg("First seat")
_NO_GUIDE = Guide(msg("Play by the game's own rules."), (), ())


@dataclass(frozen=True)
class Game(Generic[State]):
    """One game's rules. Only the first seven fields are needed, and the rest add to them.

    A state is a frozen dataclass of numbers, text and tuples, so that it can be stored.
    Functions that change it return the new state, and add what to say to the story.
    """

    id: str
    title: str
    state_type: type[State]
    start: Callable[[Setup, Story], State]
    view: Callable[[State], View]
    apply: Callable[[State, str, Story], State]  # only ever given a choice that the view offers
    end: Callable[[State, Story], State]

    # Setting up.
    picture: Picture = ("die",)
    most_players: int = 4
    who_starts: str = _FIRST_SEAT  # what happens when no first player is named
    asks_first: str = ""  # the question that finds the first player, if the rulebook has one
    keepings: tuple[Keeping, ...] = ("all",)
    house_rules: tuple[HouseRule, ...] = ()
    little_kids: Rules = field(default_factory=dict)
    own_rules: OwnRules | None = None
    mat: MatRules | None = None

    # Words.
    guide: Callable[[Rules], Guide] = lambda rules: _NO_GUIDE
    rulings: Mapping[str, Ruling] = field(default_factory=dict)
    # The rulings that hold only while a house rule has one of these values.
    rulings_need: Mapping[str, tuple[str, Collection[RuleValue]]] = field(default_factory=dict)
    pile: Pile | None = None
    praise: Praise[State] | None = None
    script: Script[State] = field(default_factory=Script)
    board_game_geek: int | None = None

    # Following the real table.
    fixes: Fixes[State] = field(default_factory=Fixes)
    seating: Seating[State] | None = None
    # Given the seat and the points, at a prompt that `takes_points`.
    add_points: Callable[[State, int, int, Story], State] | None = None
    # Given the points and the round's number, counted from 1, in a game whose view has `rounds`.
    enter_round: Callable[[State, Round, int, Story], State] | None = None
    # Brings a state that an earlier release stored up to date.
    upgrade: Callable[[Mapping[str, Any]], Mapping[str, Any]] = lambda saved: saved

    def variant(self, rules: Rules) -> Variant:
        return self.own_rules.variant(rules) if self.own_rules else Variant(self.title)

    def rules_as_given(self, rules: Rules) -> dict[str, Any]:
        return self.own_rules.as_given(rules) if self.own_rules else dict(rules)

    def known_rules(self, stored: Mapping[str, RuleValue]) -> dict[str, RuleValue]:
        """Today's rules, whichever were added, dropped or changed since these were stored."""
        if self.own_rules:
            return {**self.own_rules.check({}), **stored}
        return {
            rule.id: stored[rule.id] if stored.get(rule.id) in rule.options else rule.default
            for rule in self.house_rules
        }

    def guide_for(self, rules: Mapping[str, RuleValue]) -> Guide:
        return self.guide(self.known_rules(rules))

    def rulings_for(self, rules: Mapping[str, RuleValue]) -> list[Ruling]:
        known, needs = self.known_rules(rules), self.rulings_need.items()
        idle = {
            ruling
            for ruling, (rule, values) in needs
            if rule in known and known[rule] not in values
        }
        return [ruling for name, ruling in self.rulings.items() if name not in idle]

    def pile_text(self, count: int) -> str:
        return self.pile.counted(count) if self.pile else str(count)

    def dump(self, state: State) -> dict[str, Any]:
        """As in the store's codec, a field at its default is left out."""
        keys, defaults = stored_keys(self.state_type), self._defaults
        return {keys[name]: value for name, value in vars(state).items() if value != defaults[name]}

    def load(self, saved: Mapping[str, Any]) -> State:
        keys, saved = stored_keys(self.state_type).items(), self.upgrade(saved)
        return self.state_type(**{name: frozen(saved[key]) for name, key in keys if key in saved})

    @cached_property
    def _defaults(self) -> dict[str, Any]:
        state_type: Any = self.state_type
        return {field.name: field.default for field in fields(state_type)}


def frozen(value: Any) -> Any:
    """Turns JSON's lists back into tuples."""
    return tuple(map(frozen, value)) if isinstance(value, list) else value
