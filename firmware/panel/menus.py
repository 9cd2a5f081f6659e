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
from companion.words import ENGLISH, languages, listed, say, say_as, words
from firmware.config import VoiceSettings
from firmware.config.settings import LOUDEST
from firmware.network import Wifi
from firmware.panel.announcer import VOLUME
from firmware.panel.dressing import SYMBOLS_ROW, whose_symbol
from firmware.panel.fixing import CHANGE_FINISHED, Fixing, going_back
from firmware.panel.hands import MENU, Hands
from firmware.panel.modes.menu import BACK as BACK
from firmware.panel.modes.menu import EVERY_SCREEN, Back, Hold, Row, Work, guarded
from firmware.panel.modes.menu import Menu as Menu
from firmware.panel.modes.pages import Farewell
from firmware.panel.modes.pages import Pages as Pages
from firmware.panel.names import IN_A_SENTENCE, drawable
from firmware.panel.screens.finish import PLAY_AGAIN
from firmware.panel.screens.spin import JUST_SPIN
from firmware.panel.starting import LEAVE_THIS_GAME, Starting, is_under_way

SOUND_ON, SOUND_OFF = say_as("oled", "Sound is on."), say_as("oled", "Sound is off.")
_GAMES, _SETTINGS = say_as("oled", "End or change game"), say_as("oled", "Settings")
_VOICE = say_as("oled", "Voice")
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
        volume: int = VoiceSettings.volume,
    ) -> None:
        self._volume = volume
        self._table, self._power_off, self._wifi, self._language = table, power_off, wifi, language

    def main(self, shown: Snapshot, hands: Hands = _BUTTONS) -> Menu:
        settings = (_SETTINGS, partial(self._for_the_box, shown))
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

    def _for_the_box(self, shown: Snapshot) -> Menu:
        sound = shown.preferences.sound
        label = say_as("oled", "Turn sound off") if sound else say_as("oled", "Turn sound on")
        rows: list[Row] = [
            (say_as("oled", "Join by phone"), partial(Pages, "join", 1)),
            (label, partial(self._set_sound, not sound)),
            (_VOICE, partial(self._volumes, shown)),
        ]
        if shown.playing and shown.playing.view.prompt:
            match, done = shown.playing.match, partial(Back, EVERY_SCREEN)
            rows.append(
                (SYMBOLS_ROW, partial(whose_symbol, self._table, match.names, match.symbols, done))
            )
        if len(languages()) > 1:
            rows.append((say_as("oled", "Language"), partial(self._languages, shown)))
        if self._wifi and self._wifi.available:
            rows.append(_wifi_row(self._wifi))
        if self._power_off:
            question = say_as("oled", "Switch the box off?")
            hold = partial(Hold, question, "sleep", self._power_off, Farewell())
            rows.append((say_as("oled", "Power off"), hold))
        return Menu(_SETTINGS, [*rows, BACK])

    def _leaving(self, shown: Snapshot, work: Work) -> Work:
        return guarded(is_under_way(shown), LEAVE_THIS_GAME, "flag", work)

    def _set_sound(self, sound: bool) -> Back:
        self._table.prefer(lambda old: replace(old, sound=sound))
        return Back(EVERY_SCREEN, SOUND_ON if sound else SOUND_OFF)

    def _volumes(self, shown: Snapshot) -> Menu:
        labels = [say_as("oled", "Volume {number}", number=n) for n in range(1, LOUDEST + 1)]
        rows = [
            (label, partial(self._set_volume, volume))
            for volume, label in enumerate((say_as("oled", "Off"), *labels))
        ]
        return Menu(_VOICE, [*rows, BACK], shown.preferences.settings.get(VOLUME, self._volume))

    def _set_volume(self, volume: int) -> Back:
        """The list stays open, and is read out at the new volume."""
        shown = self._table.prefer(
            lambda old: replace(old, settings={**old.settings, VOLUME: volume})
        )
        menu = self._volumes(shown)
        return Back(1, replace(menu, sayings=[*[""] * volume, say_as("voice", "Hello!")]))

    def _languages(self, shown: Snapshot) -> Menu:
        """Each needs a hold, or a toddler could leave the box in a language nobody reads."""
        known, present = languages(), shown.preferences.language or self._language
        rows = [
            (name, partial(Hold, name, "done", partial(self._set_language, code)))
            for code, name in known.items()
        ]
        cursor = list(known).index(present) if present in known else 0
        return Menu(say_as("oled", "Language"), [*rows, BACK], cursor)

    def _set_language(self, code: str) -> None:
        words(MENU, code)  # reads the catalogue here, and not in the middle of a frame
        self._table.prefer(lambda old: replace(old, language=code))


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


def _wifi_row(wifi: Wifi) -> Row:
    to_hotspot = not wifi.on_hotspot

    def switch() -> Pages:
        wifi.switch(to_hotspot)
        return Pages("join", 1)

    own, home = say_as("oled", "Use the box's own Wi-Fi"), say_as("oled", "Use the home Wi-Fi")
    question = say_as("oled", "Switch Wi-Fi? Phones must join again.")
    return own if to_hotspot else home, partial(Hold, question, "warning", switch)
