"""What the menu offers. An item does its work, and returns what to open next, if anything."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from companion.errors import BadInput
from companion.games.keeping import END_THE_GAME
from companion.going_back import LOOK_BACK as LOOK_BACK  # released
from companion.match import Match
from companion.snapshot import Playing, Snapshot, terms_of
from companion.table import Table
from companion.words import ENGLISH, listed, say, say_as
from firmware.config import Settings
from firmware.config.overrides import Overrides
from firmware.network import Wifi
from firmware.panel.fixing import CHANGE_FINISHED, Fixing, going_back
from firmware.panel.hands import MENU, Hands
from firmware.panel.modes.menu import BACK as BACK
from firmware.panel.modes.menu import Hold, Row, Work, guarded
from firmware.panel.modes.menu import Menu as Menu
from firmware.panel.modes.pages import Pages as Pages
from firmware.panel.names import IN_A_SENTENCE, drawable
from firmware.panel.screens.finish import PLAY_AGAIN
from firmware.panel.screens.spin import JUST_SPIN
from firmware.panel.settings import SETTINGS, BoxSettings
from firmware.panel.settings import SOUND_OFF as SOUND_OFF  # released
from firmware.panel.settings import SOUND_ON as SOUND_ON  # released
from firmware.panel.starting import LEAVE_THIS_GAME, Starting, is_under_way

_GAMES = say_as("oled", "End or change game")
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
        return Starting(self._table, shown, hands).games(menu)

    def undo(self, shown: Snapshot) -> None:
        """Before a game's first step, brings back the game that it replaced."""
        if earlier := _game_before(shown):
            self._table.resume(earlier, shown.revision)
        else:
            self._table.undo(shown.revision)

    def undoing(self, shown: Snapshot) -> Work:
        """Undo asks before it leaves this game, and never unwinds an earlier finished one."""
        if shown.playing and shown.playing.settled and not shown.went_back:
            return _finished_for_good
        question = say_as("oled", "Bring back the game before?")
        return guarded(_game_before(shown), question, "undo", partial(self.undo, shown))

    def ending(self, shown: Snapshot) -> Hold:
        """The game's own ending takes the same hold as the menu's."""
        end = partial(self._table.end, shown.revision)
        return Hold(say_as("oled", "End this game now?"), "flag", end)

    def way_in(self) -> Hold | None:
        """Some Zero 2 W chips cannot serve a hotspot that has a password."""
        return self._settings.hotspot(True) if self._wifi and self._wifi.nobody_joined else None

    def _for_the_game(self, shown: Snapshot, playing: Playing, hands: Hands) -> list[Row]:
        fix = (say_as("oled", "Fix"), partial(self._fix, shown, playing, hands))
        again = (say_as("oled", "Show that again"), Retell)
        back = (say_as("oled", "Go back to…"), partial(going_back, self._table, shown, playing))
        if hands.lone:  # which has no Undo button, and takes long over Go back
            return [fix, self._undo_row(shown), back, again]
        return [fix, again, back, _scores_row(playing)]

    def _fix(self, shown: Snapshot, playing: Playing, hands: Hands) -> Menu:
        menu = Fixing(self._table, shown, playing).menu()
        rows = [*menu.items[:-1], _scores_row(playing) if hands.lone else self._undo_row(shown)]
        if playing.match.undone_steps:
            redo = partial(self._table.redo, shown.revision)
            rows.append(
                (say_as("oled", "Redo"), guarded(playing.settled, CHANGE_FINISHED, "undo", redo))
            )
        return replace(menu, items=[*rows, BACK])

    def _undo_row(self, shown: Snapshot) -> Row:
        return say_as("oled", "Undo"), self.undoing(shown)

    def _games(self, shown: Snapshot, playing: Playing, hands: Hands) -> Menu:
        rematch = self._leaving(shown, partial(self._table.rematch, shown.revision))
        rows = [(PLAY_AGAIN, rematch), *self._other_games(shown, hands), BACK]
        if prompt := playing.view.prompt:
            rows.insert(0, (prompt.ending or END_THE_GAME, partial(self.ending, shown)))
        return Menu(_GAMES, rows)

    def _other_games(self, shown: Snapshot, hands: Hands) -> list[Row]:
        rows: list[Row] = [(say_as("oled", "New game"), partial(self.new_game, shown, hands))]
        if match := self._table.resumable():
            resume = partial(self._table.resume, match.id, shown.revision)
            rows.append((_resume_label(match), self._leaving(shown, resume)))
        return [*rows, (JUST_SPIN, partial(self._table.use_spinner, "open"))]

    def _leaving(self, shown: Snapshot, work: Work) -> Work:
        return guarded(is_under_way(shown), LEAVE_THIS_GAME, "flag", work)


def _scores_row(playing: Playing) -> Row:
    return say_as("oled", "Scores"), partial(Pages, "scores", 1 + len(playing.view.players))


def _game_before(shown: Snapshot) -> int | None:
    playing = shown.playing
    is_at_its_start = playing and playing.step.parent is None and not shown.went_back
    return playing.match.follows if playing and is_at_its_start else None


def _finished_for_good() -> None:
    raise BadInput(say("That game is finished. Only Fix or Go back can change it."))


def _resume_label(match: Match) -> str:
    players = listed([drawable(name, IN_A_SENTENCE) for name in match.names])
    game = terms_of(match).title
    return say_as("oled", "Resume last game: {game}, with {players}", game=game, players=players)
