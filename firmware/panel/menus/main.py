"""What the menu offers. An item does its work, and returns what to open next, if anything."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from companion.errors import BadInput
from companion.games.keeping import END_THE_GAME
from companion.i18n import ENGLISH, listed, msg, msg_as
from companion.model.match import Match
from companion.model.snapshot import Playing, Snapshot, variant_of
from companion.table import Table, matches, moves, plain_spinner, rewind
from firmware.config import Settings
from firmware.config.overrides import Overrides
from firmware.network.wifi import Wifi
from firmware.panel.draw.names import IN_A_SENTENCE, drawable
from firmware.panel.menus.fix import CHANGE_FINISHED, FixMenus, going_back
from firmware.panel.menus.new_game import LEAVE_THIS_GAME, NewGameMenus, is_under_way
from firmware.panel.menus.settings import SETTINGS, BoxSettings
from firmware.panel.modes.menu import BACK, Hold, Menu, Row, guarded
from firmware.panel.modes.mode import Work
from firmware.panel.modes.pages import Pages
from firmware.panel.screens.finish import PLAY_AGAIN
from firmware.panel.screens.hands import MENU, Hands
from firmware.panel.screens.spin import JUST_SPIN

_GAMES = msg_as("oled", "End or change game")
_BUTTONS = Hands()


class Retell:
    """Asks for the last step's announcements again."""


class Menus:
    def __init__(
        self,
        table: Table,
        power_off: Callable[[], None] | None,
        wifi: Wifi | None = None,
        language: str = ENGLISH,
        overrides: Overrides | None = None,
    ) -> None:
        overrides = overrides or Overrides(Settings(), is_stored=False)
        self._table, self._wifi = table, wifi
        self._settings = BoxSettings(table, overrides, power_off, wifi, language)

    def main(self, shown: Snapshot, hands: Hands = _BUTTONS) -> Menu:
        settings = (SETTINGS, partial(self._settings.menu, shown))
        if shown.playing is None:
            return Menu(MENU, [*self._other_games(shown, hands), settings, BACK])
        games = (_GAMES, partial(self._games, shown, shown.playing, hands))
        return Menu(MENU, [*self._for_the_game(shown, shown.playing, hands), games, settings, BACK])

    def new_game(self, shown: Snapshot, hands: Hands = _BUTTONS) -> Menu:
        menu = [] if is_under_way(shown) else [(MENU, partial(self.main, shown, hands))]
        return NewGameMenus(self._table, shown, hands).games(menu)

    def undo(self, shown: Snapshot) -> None:
        """Before a game's first step, brings back the game that it replaced."""
        if earlier := _game_before(shown):
            matches.resume(self._table, earlier, shown.revision)
        else:
            rewind.undo(self._table, shown.revision)

    def undoing(self, shown: Snapshot) -> Work:
        """Undo asks before it leaves this game, and never unwinds an earlier finished one."""
        if shown.playing and shown.playing.settled and not shown.went_back:
            return _finished_for_good
        question = msg_as("oled", "Bring back the game before?")
        return guarded(_game_before(shown), question, "undo", partial(self.undo, shown))

    def ending(self, shown: Snapshot) -> Hold:
        """The game's own ending takes the same hold as the menu's."""
        end = partial(self._table.play, shown.revision, moves.end)
        return Hold(msg_as("oled", "End this game now?"), "flag", end)

    def way_in(self) -> Hold | None:
        """Some Zero 2 W chips cannot serve a hotspot that has a password."""
        return self._settings.hotspot(True) if self._wifi and self._wifi.nobody_joined else None

    def _for_the_game(self, shown: Snapshot, playing: Playing, hands: Hands) -> list[Row]:
        fix = (msg_as("oled", "Fix"), partial(self._fix, shown, playing, hands))
        again = (msg_as("oled", "Show that again"), Retell)
        back = (msg_as("oled", "Go back to…"), partial(going_back, self._table, shown, playing))
        if hands.lone:  # which has no Undo button, and takes long over Go back
            return [fix, self._undo_row(shown), back, again]
        return [fix, again, back, _scores_row(playing)]

    def _fix(self, shown: Snapshot, playing: Playing, hands: Hands) -> Menu:
        menu = FixMenus(self._table, shown, playing).menu()
        rows = [*menu.items[:-1], _scores_row(playing) if hands.lone else self._undo_row(shown)]
        if playing.match.undone_steps:
            redo = partial(rewind.redo, self._table, shown.revision)
            rows.append(
                (msg_as("oled", "Redo"), guarded(playing.settled, CHANGE_FINISHED, "undo", redo))
            )
        return replace(menu, items=[*rows, BACK])

    def _undo_row(self, shown: Snapshot) -> Row:
        return msg_as("oled", "Undo"), self.undoing(shown)

    def _games(self, shown: Snapshot, playing: Playing, hands: Hands) -> Menu:
        rematch = self._leaving(shown, partial(matches.rematch, self._table, shown.revision))
        rows = [(PLAY_AGAIN, rematch), *self._other_games(shown, hands), BACK]
        if prompt := playing.view.prompt:
            rows.insert(0, (prompt.ending or END_THE_GAME, partial(self.ending, shown)))
        return Menu(_GAMES, rows)

    def _other_games(self, shown: Snapshot, hands: Hands) -> list[Row]:
        rows: list[Row] = [(msg_as("oled", "New game"), partial(self.new_game, shown, hands))]
        if match := rewind.resumable(self._table):
            resume = partial(matches.resume, self._table, match.id, shown.revision)
            rows.append((_resume_label(match), self._leaving(shown, resume)))
        return [*rows, (JUST_SPIN, partial(plain_spinner.use_spinner, self._table, "open"))]

    def _leaving(self, shown: Snapshot, work: Work) -> Work:
        return guarded(is_under_way(shown), LEAVE_THIS_GAME, "flag", work)


def _scores_row(playing: Playing) -> Row:
    return msg_as("oled", "Scores"), partial(Pages, "scores", 1 + len(playing.view.players))


def _game_before(shown: Snapshot) -> int | None:
    playing = shown.playing
    is_at_its_start = playing and playing.step.parent is None and not shown.went_back
    return playing.match.follows if playing and is_at_its_start else None


def _finished_for_good() -> None:
    raise BadInput(msg("That game is finished. Only Fix or Go back can change it."))


def _resume_label(match: Match) -> str:
    players = listed([drawable(name, IN_A_SENTENCE) for name in match.names])
    game = variant_of(match).title
    return msg_as("oled", "Resume last game: {game}, with {players}", game=game, players=players)
