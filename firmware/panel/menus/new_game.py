"""The menus that start a game: which, who plays, which way, and who goes first."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from companion.audio.names import spoken_names
from companion.games import GAMES
from companion.games.game import KEEPINGS, Game, Rules, Setup
from companion.games.seats import put, who
from companion.games.view import Keeping, Picture
from companion.i18n import msg_as, msg_count, with_names
from companion.model.match import Match
from companion.model.names import tidy
from companion.model.setup import FEWEST_PLAYERS
from companion.model.snapshot import Snapshot
from companion.model.symbols import SYMBOLS
from companion.table import Table, matches
from firmware.panel.draw.names import drawable, sentence
from firmware.panel.draw.text import MARKS
from firmware.panel.menus.symbols import SYMBOLS_ROW, whose_symbol
from firmware.panel.modes.menu import BACK, Back, Menu, PictureMenu, Row, guarded
from firmware.panel.modes.mode import Work

LEAVE_THIS_GAME = msg_as("oled", "Leave the game being played?")
WHO_PLAYS = msg_as("oled", "Who plays?")
SOMEONE_ELSE = msg_as("oled", "Someone else")
PRESETS = {False: msg_as("oled", "Rulebook"), True: msg_as("oled", "Little kids")}

_WAYS: dict[Keeping, Picture] = {"turns": ("spin",), "all": ("pencil", "count")}
_PAIRS_ONLY = {False: msg_as("oled", "Pairs only: off"), True: msg_as("oled", "Pairs only: on")}
_MOST_IN_A_ROW = 6
Offer = tuple[Picture, str, Work]


def is_under_way(shown: Snapshot) -> bool:
    playing = shown.playing
    if playing is None or playing.view.prompt is None:
        return False
    return bool(playing.step.depth or playing.match.undone_steps)


@dataclass(frozen=True)
class Wish:
    """What has been chosen so far. What is None is as it was last time."""

    game: Game[Any]
    names: tuple[str, ...] = ()
    keeping: Keeping | None = None
    little_kids: bool | None = None
    rules: Rules = field(default_factory=dict)
    is_from_the_shelf: bool = False
    symbols: tuple[str, ...] = ()  # by seat; empty where nobody has picked one


class NewGameMenus:
    """Each menu adds one choice to a `Wish`, and the last starts it."""

    def __init__(self, table: Table, shown: Snapshot) -> None:
        self._table, self._shown, self._preferences = table, shown, shown.preferences

    def games(self, more: Sequence[Offer]) -> Menu:
        """Half of the ready-made games lie on each side, so that none is many presses away."""
        plain: list[Offer] = []
        ready_made: list[Offer] = []
        own: list[Offer] = []
        for game in GAMES.values():
            whole = (game.picture, game.title, partial(self._players, Wish(game)))
            if game.own_rules is None:
                plain.append(whole)
                continue
            for one in game.own_rules.ready_made:
                ready_made.append(self._titled(game, one.picture, game.own_rules.check(one.rules)))
            shelf = (one for one in self._preferences.shelf if one.game == game.id)
            plain += (self._titled(game, (), one.rules) for one in shelf)
            own.append(whole)
        half = len(ready_made) // 2
        offers = [*ready_made[half:], *plain, *ready_made[:half], *own]
        titles, playing = [title for _, title, _ in offers], self._shown.playing
        is_listed = playing and playing.variant.title in titles
        last = playing.variant.title if playing and is_listed else plain[0][1]
        return _by_picture(msg_as("oled", "Which game?"), [*offers, *more], titles.index(last))

    def _titled(self, game: Game[Any], picture: Picture, rules: Rules) -> Offer:
        wish = Wish(game, rules=rules, is_from_the_shelf=True)
        return picture, game.variant(rules).title, partial(self._players, wish)

    def _players(self, wish: Wish) -> Menu:
        offers: list[Offer] = []
        match = self._shown.playing.match if self._shown.playing else None
        if match and len(match.names) <= wish.game.most_players:
            offers.append(self._same_players(wish, match))
        keys: list[int | None] = [None] * len(offers)
        for count in range(FEWEST_PLAYERS, wish.game.most_players + 1):
            label = msg_count("{count} player", "{count} players", count)
            offers.append(
                (
                    _everyone(count),
                    label,
                    partial(self._seated_all, replace(wish, names=("",) * count)),
                )
            )
            keys.append(count)
        if self._preferences.recent_players:
            offers.append((("pencil",), msg_as("oled", "Pick names"), partial(self._names, wish)))
        return replace(_by_picture(WHO_PLAYS, offers), keys=keys)

    def _same_players(self, wish: Wish, match: Match) -> Offer:
        wish = replace(
            wish, names=match.names, symbols=matches.symbols_of_the_nameless(match, match.names)
        )
        same: Work = partial(self._seated_all, wish)
        if wish.is_from_the_shelf:  # nothing is left to choose
            same = self._start(wish, self._preferences.youngest_of(wish.game.id, match.names))
        symbols = self._preferences.symbols_for(match.names, wish.symbols)
        worn = [who(SYMBOLS.index(symbol)) for symbol in symbols]
        return ("again", *worn)[-_MOST_IN_A_ROW:], msg_as("oled", "Same players"), same

    def _seated_all(self, wish: Wish) -> Menu:
        """Until the family has chosen a way to play, the box asks, and offers Just play first."""
        if "turns" not in wish.game.keepings or self._preferences.way_of_playing(wish.game.id):
            return self._ready(wish)
        ways: tuple[Keeping, ...] = ("turns", "all")
        offers = [
            (_WAYS[way], KEEPINGS[way], partial(self._ready, replace(wish, keeping=way)))
            for way in ways
        ]
        return _by_picture(msg_as("oled", "How do we play?"), offers)

    def _names(self, wish: Wish, cursor: int = 0) -> Menu:
        """Each name that is picked takes the next seat, and gives it up when picked again."""
        seated = wish.names
        rows: list[Row] = []
        for index, name in enumerate((*self._shown.preferences.recent_players, "")):
            label = drawable(name) if name else SOMEONE_ELSE
            if name and name in seated:
                label = (
                    f"{MARKS[self._preferences.symbols_for(seated)[seated.index(name)]]} {label}"
                )
                names = tuple(other for other in seated if other != name)
            else:
                names = (*seated, name)
            rows.append((label, partial(self._seated, replace(wish, names=names), index)))
        if len(seated) >= FEWEST_PLAYERS:  # under the cursor, however long the list is
            rows.insert(
                cursor, (msg_as("oled", "That's everyone"), partial(self._seated_all, wish))
            )
        title = msg_as("oled", "Who is next?") if seated else WHO_PLAYS
        return Menu(title, [*rows, BACK], min(cursor, len(rows) - 1))

    def _seated(self, wish: Wish, index: int) -> Back | Menu:
        if len(wish.names) == wish.game.most_players:
            return self._seated_all(wish)
        return Back(1, self._names(wish, index + 1))

    def _ready(self, wish: Wish, lit: str = "") -> Menu:
        """The first row starts at once. The last ones show, and switch, how it is played."""
        game, setup = wish.game, self._setup(wish, None)
        symbols = self._preferences.symbols_for(setup.players, wish.symbols)
        offers, switches = self._starters(wish, setup.players), self._switches(wish, setup)
        cursor = len(offers) + list(switches).index(lit) if lit else 0
        offers += switches.values()
        menu = _by_picture(game.asks_first or msg_as("oled", "How do we start?"), offers, cursor)
        names = spoken_names(self._preferences, setup.players, symbols)
        sayings = [with_names(label, names) for _, label, _ in offers]
        rows = [(sentence(label, setup.players, symbols), work) for label, work in menu.items]
        return replace(menu, items=rows, sayings=sayings, symbols=symbols)

    def _switches(self, wish: Wish, setup: Setup) -> dict[str, Offer]:
        game, switches = wish.game, dict[str, Offer]()

        def add(name: str, picture: Picture, label: str, switched: Wish) -> None:
            switches[name] = (picture, label, lambda: Back(1, self._ready(switched, name)))

        if "turns" in game.keepings:
            way: Keeping = "turns" if setup.light else "all"
            add(
                "way",
                _WAYS[way],
                KEEPINGS[way],
                replace(wish, keeping="all" if setup.light else "turns"),
            )
        if "pairs" in game.keepings and not setup.light:
            label = _PAIRS_ONLY[setup.pairs_only]
            add(
                "pairs",
                ("flip", "flip"),
                label,
                replace(wish, keeping="all" if setup.pairs_only else "pairs"),
            )
        if game.little_kids:
            kids = all(setup.rules[rule] == value for rule, value in game.little_kids.items())
            label = msg_as("oled", "Rules: {preset}", preset=PRESETS[kids])
            add("rules", ("words",), label, replace(wish, little_kids=not kids))
        if game.own_rules and not wish.is_from_the_shelf:
            for question, answers in game.own_rules.presets.items():
                switches[question] = (
                    ("pencil",),
                    question,
                    partial(self._own_rule, wish, question, answers),
                )
        switches["symbols"] = ((who(0), "again"), SYMBOLS_ROW, partial(self._symbols, wish, 0))
        return switches

    def _symbols(self, wish: Wish, cursor: int) -> Menu:
        names = tidy(wish.names)
        symbols = self._preferences.symbols_for(names, wish.symbols)

        def choose(seat: int, symbol: str) -> Back:
            picked = put(wish.symbols or ("",) * len(names), seat, symbol)
            if symbol in symbols:  # the two of them swap
                picked = put(picked, symbols.index(symbol), symbols[seat])
            return Back(2, self._symbols(replace(wish, symbols=picked), seat + 1))

        done = (msg_as("oled", "That's everyone"), partial(self._again, 2, wish))
        return whose_symbol(self._preferences, names, symbols, choose, cursor, done)

    def _starters(self, wish: Wish, names: Sequence[str]) -> list[Offer]:
        """The rows that start the game: the rulebook's way, and any other."""

        def offer(seat: int, first: int | None) -> Offer:
            starts = msg_as("oled", "{player} starts", player=who(seat))
            return (who(seat), "flag"), starts, self._start(wish, first)

        named = [offer(seat, seat) for seat in range(len(names))]
        if wish.game.asks_first:
            youngest = self._shown.preferences.youngest_of(wish.game.id, names)
            return named[youngest:] + named[:youngest]
        return [(("spin", "flag"), wish.game.who_starts, self._start(wish, None)), *named]

    def _own_rule(self, wish: Wish, question: str, answers: Mapping[str, Rules]) -> Menu:
        rules = self._setup(wish, None).rules
        rows = [
            (label, partial(self._again, 2, replace(wish, rules={**wish.rules, **its})))
            for label, its in answers.items()
        ]
        in_force = (row for row, its in enumerate(answers.values()) if its.items() <= rules.items())
        return Menu(question, [*rows, BACK], next(in_force, 0))

    def _again(self, screens: int, wish: Wish) -> Back:
        return Back(screens, self._ready(wish))

    def _start(self, wish: Wish, first: int | None) -> Work:
        def start() -> Snapshot:
            return matches.start(
                self._table, self._setup(wish, first), self._shown.revision, wish.symbols
            )

        return guarded(is_under_way(self._shown), LEAVE_THIS_GAME, "flag", start)

    def _setup(self, wish: Wish, first: int | None) -> Setup:
        usual = self._shown.preferences.usual_setup
        return usual(wish.game.id, wish.names, first, wish.keeping, wish.little_kids, wish.rules)


def _everyone(count: int) -> Picture:
    return tuple(map(who, range(count)))


def _by_picture(title: str, offers: Sequence[Offer], cursor: int = 0) -> PictureMenu:
    rows = [*((label, work) for _, label, work in offers), BACK]
    pictures = [*(picture for picture, _, _ in offers), ("undo",)]
    return PictureMenu(title, rows, cursor, rows=pictures)
