"""What a game shows. The panel and the page render these and know no rules.

Any text is a message (see `companion.i18n`) or a plain string. Either may name a player by
`who(seat)`, so that a rename reaches old lines too.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from companion.stored_keys import stored_as

Keeping = Literal["all", "pairs", "turns"]
# For those who cannot read: a row of icons' names, numbers and `who(seat)`. THEN starts a new row.
Picture = tuple[str, ...]
THEN = "then"
Round = tuple[int | None, ...]  # each seat's points, or None for one that sat it out
PAD_DIGITS = (7, 8, 9, 4, 5, 6, 1, 2, 3)  # as they lie on a number pad, and so by `place`


@dataclass(frozen=True)
class Choice:
    """One answer to a prompt."""

    id: str
    label: str
    icon: str = ""
    seat: int | None = None  # the player it is about; with no icon, the label names them
    spins: bool = False  # the Table draws a number and applies "id:number"
    presses: int = 0  # its own place on the box's ring: so many to the right, or below 0, the left
    place: int | None = None  # its cell on the phone, so that it never moves
    key: int | None = None  # its digit on the number pad
    number: int | None = None  # set when the answer is just that number
    shape: Literal["", "card", "space"] = ""
    claims: str = ""  # the card or pair that it gives to `seat`, or else to who is asked


@dataclass(frozen=True)
class Timed:
    """After so many seconds, the box makes this choice by itself."""

    seconds: int
    choice: str
    is_shown: bool = True  # the time left is on the screens, and the last seconds tick


@dataclass(frozen=True)
class Prompt:
    """The question that is open, and its answers."""

    id: str
    text: str
    choices: tuple[Choice, ...]
    brief: str  # the question in at most 14 letters, for the OLED
    obvious: str | None = None  # what a tap of the big button means
    columns: int = 3
    rows: int = 0  # kept on the phone even when empty, so that the places above stay put
    ending: str | None = None  # set when only the players can tell that the game is over
    hint: str = ""  # how to answer, for someone who has not played before
    opens_turn: bool = False
    may_go_on: bool = False  # the spinner need not wait for the answer
    awaits_number: bool = False  # the last spin's number is not this question's
    closing: bool = False  # play is over, and only the count is left
    to_anyone: bool = False  # Spinbox cannot know whose turn it is, so `View.turn` is a guess
    picture: Picture = ()  # what is asked for, beside the player or the number
    up_next: int | None = None  # nobody has been answering, so one press goes on to this seat
    takes_points: tuple[int, ...] = ()  # the seats that can be given some, the likeliest first
    settles: bool = False  # its answer is the result of the game
    suggested: str | None = None  # at a count, the choice that Spinbox believes
    spins_on: bool = False  # the big button gives the usual answer, and spins for the next player
    takes_a_round: bool = False  # of points, one number for each seat
    timed: Timed | None = None

    @property
    def usual(self) -> Choice | None:
        return next((choice for choice in self.choices if choice.id == self.obvious), None)

    @property
    def believed(self) -> Choice | None:
        return next((choice for choice in self.choices if choice.id == self.suggested), None)

    @property
    def asks_whose(self) -> bool:
        """Whether all that is left to say of a card or a pair is who has it."""
        names_seats = any(choice.seat is not None for choice in self.choices)
        return names_seats and all(choice.claims for choice in self.choices)


@dataclass(frozen=True)
class Remedy:
    """A ready-made fix, such as saying that the pile is empty."""

    id: str
    label: str
    icon: str
    kind: Literal["add", "pile", "keeping", "count"]
    seat: int | None = None
    key: int | None = None  # the digit that its picture has on the number pad


@dataclass(frozen=True)
class Badge:
    """Something that a player holds, as a picture and a count."""

    icon: str
    label: str
    count: int = 1


@dataclass(frozen=True)
class Player:
    """What one seat has."""

    score: int | None  # None while nobody keeps score
    holds: Mapping[str, int] = field(default_factory=dict)
    badges: tuple[Badge, ...] = ()
    extras: Mapping[str, object] = field(default_factory=dict)  # the game's own API fields
    out: bool = False
    progress: tuple[int, int] | None = None  # towards the next point: so many, of so many
    team: int | None = None


@dataclass(frozen=True)
class Board:
    """The mat, and where the pawns stand on it."""

    spaces: tuple[str, ...]
    pawns: tuple[int, ...]
    homes: tuple[int, ...]
    lost: tuple[int, ...] = ()  # seats whose pawn has moved unseen


@dataclass(frozen=True)
class View:
    """A game's state as the players see it."""

    turn: int
    pile: int | None
    players: tuple[Player, ...]
    prompt: Prompt | None
    winners: tuple[int, ...] | None = None  # empty when the game ended uncounted
    board: Board | None = None
    reason: tuple[str, ...] = ()  # why it ended, and why the winner won
    keeping: Keeping = "all"
    remedies: tuple[Remedy, ...] = ()  # those that belong beside the question
    unsure: bool = False  # something went unentered, so only a count can name the winner
    rounds: tuple[Round, ...] | None = None  # so far, in a game with a sheet of rounds
    is_a_loss: bool = False  # everybody has lost together


@dataclass(frozen=True)
class Fact:
    """A number on the real table that the players may correct."""

    id: str
    group: str
    label: str
    value: int
    most: int
    options: tuple[str, ...] = ()  # a name for each value from 0 to `most`
    icon: str = ""
    least: int = 0
    seat: int | None = None  # whose it is
    is_aside: bool = False  # it is not in sight on the table, as discarded tiles are not


@stored_as("text seat headline icon cue why deed spin todo giver picture line")
@dataclass(frozen=True)
class Event:
    """One sentence about what happened, or what to do on the real table."""

    text: str
    seat: int | None = None
    headline: str = ""  # set on what deserves a screen of its own
    icon: str = ""
    cue: str = ""  # its sound
    why: str = ""  # the ruling behind it
    deed: str = ""  # counted for the praise at the finish
    spin: int | None = None
    todo: bool = False  # the players have something to do
    giver: int | None = None  # the seat that something came from
    picture: Picture = ()  # with none, the player and the icon say enough
    line: str = ""  # what the voice says of it, in the game's script
