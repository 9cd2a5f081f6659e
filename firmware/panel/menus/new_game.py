"""The menus that start a game: which, who plays, how much to keep, and who goes first."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from companion.audio.speech import spoken_names
from companion.games import GAMES
from companion.games.game import Game, Rules, Setup
from companion.games.seats import who
from companion.games.view import Keeping, Picture
from companion.i18n import msg_as, msg_count, with_names
from companion.model.preferences import Preferences
from companion.model.setup import FEWEST_PLAYERS
from companion.model.snapshot import Snapshot
from companion.model.symbols import SYMBOLS
from companion.table import Table, matches
from firmware.panel.draw.names import drawable, sentence
from firmware.panel.draw.text import MARKS
from firmware.panel.menus.symbols import SYMBOLS_ROW, whose_symbol
from firmware.panel.modes.menu import BACK, Back, Menu, PictureMenu, Row, guarded
from firmware.panel.modes.mode import Work
from firmware.panel.screens.hands import Hands

LEAVE_THIS_GAME = msg_as("oled", "Leave the game being played?")
WHO_PLAYS = msg_as("oled", "Who plays?")
SOMEONE_ELSE = msg_as("oled", "Someone else")
PRESETS = {False: msg_as("oled", "Rulebook"), True: msg_as("oled", "Little kids")}

_MOST_IN_A_ROW = 6
_Offer = tuple[Picture, str, Work]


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


class NewGameMenus:
    def __init__(self, table: Table, shown: Snapshot, hands: Hands) -> None:
        self._table, self._shown, self._hands = table, shown, hands

    @property
    def _preferences(self) -> Preferences:
        """Symbols can change on the way through these menus."""
        return self._table.snapshot.preferences

    def games(self, more: Sequence[Row]) -> Menu:
        offers: list[_Offer] = []
        for game in GAMES.values():
            for one in (one for one in self._preferences.shelf if one.game == game.id):
                wish = Wish(game, rules=one.rules, is_from_the_shelf=True)
                offers.append(((), one.title, partial(self._players, wish)))
            offers.append((game.picture, game.title, partial(self._players, Wish(game))))
        titles, playing = [title for _, title, _ in offers], self._shown.playing
        last = (
            titles.index(playing.variant.title)
            if playing and playing.variant.title in titles
            else 0
        )
        offers += ((("menu",), *row) for row in more)
        return _by_picture(msg_as("oled", "Which game?"), offers, cursor=last)

    def _players(self, wish: Wish) -> Menu:
        offers: list[_Offer] = []
        names = self._shown.playing.match.names if self._shown.playing else ()
        if 0 < len(names) <= wish.game.most_players:
            same: Work = partial(self._ready, replace(wish, names=names))
            if wish.is_from_the_shelf:  # nothing is left to choose
                first = self._preferences.youngest_of(wish.game.id, names)
                same = self._start(replace(wish, names=names), first)
            worn = [who(SYMBOLS.index(symbol)) for symbol in self._preferences.symbols_for(names)]
            offers.append(
                (("again", *worn)[-_MOST_IN_A_ROW:], msg_as("oled", "Same players"), same)
            )
        for count in range(FEWEST_PLAYERS, wish.game.most_players + 1):
            label = msg_count("{count} player", "{count} players", count)
            ready = partial(self._ready, replace(wish, names=("",) * count))
            offers.append((_everyone(count), label, ready))
        if self._shown.preferences.recent_players:
            offers.append((("pencil",), msg_as("oled", "Pick names"), partial(self._names, wish)))
        return _by_picture(WHO_PLAYS, offers)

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
            rows.insert(cursor, (msg_as("oled", "That's everyone"), partial(self._ready, wish)))
        title = msg_as("oled", "Who is next?") if seated else WHO_PLAYS
        return Menu(title, [*rows, BACK], min(cursor, len(rows) - 1))

    def _seated(self, wish: Wish, index: int) -> Back | Menu:
        if len(wish.names) == wish.game.most_players:
            return self._ready(wish)
        return Back(1, self._names(wish, index + 1))

    def _ready(self, wish: Wish) -> Menu:
        """The first row starts at once. The last ones show, and change, how it is played."""
        game, usual = wish.game, self._setup(wish, None)
        symbols = self._preferences.symbols_for(usual.players)
        leading, trailing = self._starters(wish, usual.players)
        offers = [*leading, *trailing]
        if len(game.keepings) > 1:
            label = msg_as("oled", "Keep: {keeping}", keeping=game.keepings[usual.keeping])
            offers.append((("count",), label, partial(self._keepings, wish, usual.keeping)))
        if game.little_kids:
            kids = all(usual.rules[rule] == value for rule, value in game.little_kids.items())
            label = msg_as("oled", "Rules: {preset}", preset=PRESETS[kids])
            offers.append((("words",), label, partial(self._presets, wish, kids)))
        if game.own_rules and not wish.is_from_the_shelf:
            for question, answers in game.own_rules.presets.items():
                offers.append(
                    (("pencil",), question, partial(self._own_rule, wish, question, answers))
                )
        dress = partial(
            whose_symbol, self._table, usual.players, symbols, partial(self._again, 3, wish)
        )
        offers.append(((who(0), "again"), SYMBOLS_ROW, dress))
        if self._hands.lone and game.has_light_mode and not wish.keeping and usual.keeping == "all":
            easiest = msg_as(
                "oled", "Easiest with one button: {keeping}", keeping=game.keepings["turns"]
            )
            was_played = game.id in self._shown.preferences.games  # then the same again is first
            turns_only = partial(self._again, 1, replace(wish, keeping="turns"))
            offers.insert(len(leading) if was_played else 0, ((), easiest, turns_only))
        menu = _by_picture(game.asks_first or msg_as("oled", "How do we start?"), offers)
        names = spoken_names(self._preferences, usual.players, symbols)
        sayings = [with_names(label, names) for _, label, _ in offers]
        rows = [(sentence(label, usual.players, symbols), work) for label, work in menu.items]
        return replace(menu, items=rows, sayings=sayings, symbols=symbols)

    def _starters(self, wish: Wish, names: Sequence[str]) -> tuple[list[_Offer], list[_Offer]]:
        """The rows that start the game: the rulebook's way, and any other."""

        def offer(seat: int, first: int | None) -> _Offer:
            starts = msg_as("oled", "{player} starts", player=who(seat))
            return (who(seat), "flag"), starts, self._start(wish, first)

        named = [offer(seat, seat) for seat in range(len(names))]
        if wish.game.asks_first:
            youngest = self._shown.preferences.youngest_of(wish.game.id, names)
            return named[youngest:] + named[:youngest], []
        return [(("spin", "flag"), wish.game.who_starts, self._start(wish, None))], named

    def _keepings(self, wish: Wish, present: Keeping) -> Menu:
        keepings = wish.game.keepings
        rows = [
            (label, partial(self._again, 2, replace(wish, keeping=keeping)))
            for keeping, label in keepings.items()
        ]
        return Menu(msg_as("oled", "What to keep?"), [*rows, BACK], list(keepings).index(present))

    def _presets(self, wish: Wish, present: bool) -> Menu:
        rows = [
            (label, partial(self._again, 2, replace(wish, little_kids=kids)))
            for kids, label in PRESETS.items()
        ]
        return Menu(msg_as("oled", "Which rules?"), [*rows, BACK], int(present))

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
            return matches.start(self._table, self._setup(wish, first), self._shown.revision)

        return guarded(is_under_way(self._shown), LEAVE_THIS_GAME, "flag", start)

    def _setup(self, wish: Wish, first: int | None) -> Setup:
        usual = self._shown.preferences.usual_setup
        return usual(wish.game.id, wish.names, first, wish.keeping, wish.little_kids, wish.rules)


def _everyone(count: int) -> Picture:
    return tuple(map(who, range(count)))


def _by_picture(title: str, offers: Sequence[_Offer], cursor: int = 0) -> PictureMenu:
    rows = [*((label, work) for _, label, work in offers), BACK]
    pictures = [*(picture for picture, _, _ in offers), ("undo",)]
    return PictureMenu(title, rows, cursor, rows=pictures)
