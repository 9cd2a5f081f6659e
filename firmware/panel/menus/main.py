"""What the menu offers. A row does its work, and returns what to open next, if anything."""

from collections.abc import Callable
from functools import partial

from companion.audio.host import standings
from companion.errors import BadInput
from companion.games.keeping import END_THE_GAME
from companion.games.view import Remedy
from companion.i18n import listed, msg, msg_as, spelt
from companion.model.match import Match
from companion.model.snapshot import Playing, Snapshot, variant_of
from companion.table import Table, matches, moves, plain_spinner, rewind
from firmware.config.overrides import Overrides
from firmware.network.wifi import Wifi
from firmware.panel.draw.names import IN_A_SENTENCE, drawable
from firmware.panel.menus.fix import FIX_THE_TABLE, FixMenus
from firmware.panel.menus.go_back import GO_BACK, go_back_menu
from firmware.panel.menus.new_game import LEAVE_THIS_GAME, NewGameMenus, Offer, is_under_way
from firmware.panel.menus.players import PLAYERS, players_menu
from firmware.panel.menus.settings import SETTINGS, BoxSettings
from firmware.panel.modes.menu import BACK, Hold, Menu, Row, guarded
from firmware.panel.modes.mode import Work
from firmware.panel.screens.hands import MENU, Hands
from firmware.panel.screens.spin import JUST_SPIN


class Retell:
    """Asks for the last step's announcements again."""


class Menus:
    """The box's menu, with what is needed in mid-game first."""

    def __init__(
        self,
        table: Table,
        power_off: Callable[[], None] | None,
        wifi: Wifi | None,
        language: str,
        overrides: Overrides,
    ) -> None:
        self._table, self._wifi = table, wifi
        self._settings = BoxSettings(table, overrides, power_off, wifi, language)

    def offer(self, label: str, work: Work) -> None:
        """Adds a row to Settings."""
        self._settings.more_rows.append((label, work))

    def main(self, shown: Snapshot, hands: Hands) -> Menu:
        rows = self._for_the_game(shown, shown.playing, hands) if shown.playing else []
        rows.append((msg_as("oled", "New game"), partial(self.new_game, shown, hands)))
        rows.append((SETTINGS, partial(self._settings.menu, shown)))
        # With no right button to hold, this is how the box is asked "How are we doing?".
        tells_scores = (
            shown.playing and shown.playing.view.prompt and (hands.one_button or hands.pad)
        )
        preface = standings(shown.playing) if shown.playing and tells_scores else ()
        return Menu(MENU, [*rows, BACK], preface=preface)

    def new_game(self, shown: Snapshot, hands: Hands) -> Menu:
        others: list[Offer] = []
        if match := matches.resumable(self._table):
            resume = partial(matches.resume, self._table, match.id, shown.revision)
            work = guarded(is_under_way(shown), LEAVE_THIS_GAME, "flag", resume)
            others.append(((), _resume_label(match), work))
        spin = partial(plain_spinner.use_spinner, self._table, "open")
        others.append((("spin",), JUST_SPIN, spin))
        if not is_under_way(shown):
            others.append((("menu",), MENU, partial(self.main, shown, hands)))
        return NewGameMenus(self._table, shown).games(others)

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
        question = msg_as("oled", "End this game now?")
        prompt = shown.playing.view.prompt if shown.playing else None
        if prompt and prompt.closing:
            question = msg_as("oled", "Finish with no winner?")
        return Hold(question, "flag", partial(self._table.play, shown.revision, moves.end))

    def counting(self, shown: Snapshot) -> Hold | None:
        """At a finish. It takes a hold, since it sets the result aside."""
        remedy = _remedy(shown.playing, "count") if shown.playing else None
        return self._held(shown, remedy, msg_as("oled", "Count the cards?")) if remedy else None

    def way_in(self) -> Hold | None:
        """Some Zero 2 W chips cannot serve a hotspot that has a password."""
        return self._settings.hotspot(True) if self._wifi and self._wifi.nobody_joined else None

    def _for_the_game(self, shown: Snapshot, playing: Playing, hands: Hands) -> list[Row]:
        fixes, prompt = FixMenus(self._table, shown), playing.view.prompt
        rows: list[Row] = [(FIX_THE_TABLE, fixes.picture)]
        rows.append((GO_BACK, partial(go_back_menu, self._table, shown, playing)))
        if not (hands.has_undo or hands.pad):
            rows.append((msg_as("oled", "Undo"), self.undoing(shown)))
        if playing.claim and fixes.whose():
            label = msg_as("oled", "Whose {thing}?", thing=spelt(playing.claim.label))
            rows.append((label, fixes.whose))
        rows.append((msg_as("oled", "Show that again"), Retell))
        if playing.game.seating and prompt and not prompt.closing:
            rows.append((PLAYERS, partial(players_menu, self._table, shown, playing)))
        if just_play := _remedy(playing, "keeping"):
            question = msg_as("oled", "Stop keeping score?")
            rows.append((just_play.label, partial(self._held, shown, just_play, question)))
        if count := _remedy(playing, "count"):
            rows.append((count.label, partial(self.counting, shown)))
        if prompt:
            rows.append((prompt.ending or END_THE_GAME, partial(self.ending, shown)))
        return rows

    def _held(self, shown: Snapshot, remedy: Remedy, question: str) -> Hold:
        work = partial(self._table.play, shown.revision, moves.remedy, remedy.id)
        return Hold(question, remedy.icon, work)


def _remedy(playing: Playing, kind: str) -> Remedy | None:
    remedies = playing.game.fixes.remedies(playing.state)
    return next((remedy for remedy in remedies if remedy.kind == kind), None)


def _game_before(shown: Snapshot) -> int | None:
    playing = shown.playing
    is_at_its_start = playing and playing.step.parent is None and not shown.went_back
    return playing.match.follows if playing and is_at_its_start else None


def _finished_for_good() -> None:
    raise BadInput(msg("That game is finished. Only Fix the table or Go back can change it."))


def _resume_label(match: Match) -> str:
    players = listed([drawable(name, IN_A_SENTENCE) for name in match.names])
    game = variant_of(match).title
    return msg_as("oled", "Resume last game: {game}, with {players}", game=game, players=players)
