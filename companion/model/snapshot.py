"""All that the panel and the page need to draw the table, at one moment."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

from companion.errors import BadInput
from companion.games import GAMES
from companion.games.game import Game, Variant
from companion.games.view import View
from companion.i18n import msg
from companion.model.match import Match, Step
from companion.model.preferences import Preferences

# The box and the phones hide a new number this long, so that neither spoils the other.
SPIN_SECONDS = 1.2

Change = Literal["start", "step", "undo", "redo", "rename", "resume", "rewind", "spinner", "other"]


@dataclass(frozen=True)
class Claim:
    """The latest card or pair, which may have been entered for the wrong player."""

    seat: int
    label: str
    before: int  # the step that it was entered on
    choice: str


@dataclass(frozen=True)
class Playing:
    """The match on the table, at its present step."""

    match: Match
    step: Step
    state: Any
    view: View
    praise: tuple[str, ...] = ()  # one line a seat, at the finish
    claim: Claim | None = None
    settled: bool = False  # finished, and followed by a later game
    speech: tuple[str, ...] = field(default=(), compare=False)  # only for a step just made

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.match.setup.game]

    @property
    def variant(self) -> Variant:
        return variant_of(self.match)


def is_readable(match: Match) -> bool:
    """A game from another Spinbox may be of a kind that this one lacks. It is kept as it is."""
    return match.setup.game in GAMES


def variant_of(match: Match) -> Variant:
    setup = match.setup
    return GAMES[setup.game].variant(setup.rules) if is_readable(match) else Variant(setup.game)


def game_of(match: Match) -> Game[Any]:
    if not is_readable(match):
        text = msg(
            "Game {number} is of a kind that this Spinbox cannot read. It is kept as it is.",
            number=match.id,
        )
        raise BadInput(text)
    return GAMES[match.setup.game]


def view_at(match: Match, step: Step) -> View:
    game = game_of(match)
    return game.view(game.load(step.state))


@dataclass(frozen=True)
class Notice:
    """Something that the box has to tell everyone, such as a fault."""

    headline: str
    text: str
    dismissible: bool = False  # the others stay for as long as they are true


@dataclass(frozen=True, eq=False)
class Proposal:
    """A change that a phone has asked for, and that waits for a hold of the big button."""

    lines: tuple[str, ...]  # each names one part of it
    mark: tuple[str, ...]  # symbols that only the box and the asking phone show
    grant: Callable[[], object]
    drop: Callable[[], object]


@dataclass(frozen=True)
class Countdown:
    """The time until the box makes a timed prompt's choice."""

    seconds_left: int
    is_running: bool = False


def paused_countdown(playing: Playing | None) -> Countdown | None:
    """After anything but play, such as a restart or an Undo."""
    prompt = playing.view.prompt if playing else None
    if not (playing and prompt and prompt.timed):
        return None
    return Countdown(playing.match.seconds_left or prompt.timed.seconds)


@dataclass(frozen=True)
class Snapshot:
    """Everything that is shown, frozen, so that any thread may read it."""

    serial: int = 0  # rises with every snapshot, also those that store nothing
    revision: int = 0
    playing: Playing | None = None
    preferences: Preferences = Preferences()  # noqa: RUF009 (frozen)
    change: Change = "other"
    undone: str = ""  # the label of the step that the game's latest change took back
    spinner: int | None = None  # the plain spinner's number: None when put away, 0 before a spin
    spinner_spins: int = 0  # tells two equal numbers apart
    unsaved: Notice | None = None  # while the disk takes no writes
    notices: tuple[Notice, ...] = ()
    fresh_spin: bool = False  # the game's latest change drew a number
    key: str = ""  # the idempotency key of this change
    author: str = (
        ""  # of the latest change to the game or the spinner; see `companion.table.author`
    )
    introductions: int = 0  # rises when the first of the preferences' people is to be heard
    proposal: Proposal | None = None
    countdown: Countdown | None = None

    @property
    def went_back(self) -> bool:
        """Undo would undo going back, and not the step that stands."""
        return bool(self.playing and self.playing.match.went_back_from)

    @property
    def spun(self) -> int | None:
        """The number that this very change drew, and that is to be revealed slowly."""
        if self.change == "spinner":
            return self.spinner or None
        if self.change == "step" and self.playing and self.playing.step.drawn:
            return self.playing.step.drawn[1]
        return None
