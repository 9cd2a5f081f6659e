"""A stored step as a parent would know it again: what was entered, when, and the table then."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from companion.errors import BadInput, NoSuchMatch
from companion.games import GAMES
from companion.games.seats import who
from companion.games.spinners import Spinner
from companion.games.view import Player, View
from companion.i18n import listed, msg, msg_as, msg_count, spelt, with_names
from companion.model.match import Match, Step
from companion.model.snapshot import variant_of, view_at
from companion.model.symbols import SYMBOLS
from companion.store import Store


@dataclass(frozen=True)
class Moment:
    """One row of Go back."""

    step: int
    match: int
    game: str  # its title
    names: tuple[str, ...]
    scores: tuple[int | None, ...]
    turn: int
    over: bool
    ago: str
    settled: bool  # going there would reopen a finished game that a later one has followed
    unsure: bool = False
    undone: bool = False  # its game does not stand on it
    hurried: bool = False  # it is one of a run of very quick presses
    entry: str = ""  # such as "after Ana's Electromon"
    icon: str = ""
    when: str = ""  # to the second, which `ago` is not
    players: tuple[Player, ...] = ()
    pile: int | None = None
    pile_text: str = ""
    finished: bool = False  # its game has a winner by now
    symbols: tuple[str, ...] = SYMBOLS

    @property
    def in_full(self) -> str:
        """All that its row shows, as sentences."""
        table = [_holding(seat, player) for seat, player in enumerate(self.players)]
        text = msg(
            "{game}, {when}, {entry}. {table}. {turn}",
            game=self.game,
            when=self.when,
            entry=self.entry,
            table=listed([*table, self.pile_text] if self.pile_text else table),
            turn=msg("Game over") if self.over else msg("{player}'s turn", player=who(self.turn)),
        )
        return with_names(text, self.names)


def moments_at(store: Store, steps: Sequence[int]) -> list[Moment]:
    """Leaves out any step that a mend has lost, or whose game is gone or cannot be read."""
    match_of, step_of = cache(store.match), cache(store.step)

    @cache
    def view_of(step: int) -> View:
        return view_at(match_of(step_of(step).match), step_of(step))

    found = []
    for step in map(step_of, filter(store.has_step, steps)):
        before = step.replayed_from or step.parent
        with suppress(NoSuchMatch, BadInput):
            asked = view_of(before) if before and store.has_step(before) else None
            match = match_of(step.match)
            is_settled = match.is_won and match.id < store.last_match and step.id != match.head
            age = store.dates.age(step, match.started and match.started + match.seconds)
            found.append(_moment(match, step, view_of(step.id), asked, is_settled, age))
    return found


def _moment(
    match: Match, step: Step, view: View, asked: View | None, settled: bool, age: float | None
) -> Moment:
    game, names = GAMES[match.setup.game], match.at(step).names
    variant = variant_of(match)
    return Moment(
        step.id,
        match.id,
        variant.title,
        names,
        step.scores,
        view.turn,
        over=view.prompt is None,
        ago=_ago(age),
        settled=settled,
        unsure=view.unsure,
        entry=_entry(step, variant.spinner),
        icon=_picture(step, asked),
        when=_when(step.at, age),
        players=view.players,
        pile=view.pile,
        pile_text="" if view.pile is None else game.pile_text(view.pile),
        finished=match.is_won,
        symbols=match.at(step).symbols,
    )


def _entry(step: Step, spinner: Spinner) -> str:
    if step.parent is None:
        return msg("at the start")
    if step.claim:
        seat, thing = step.claim
        return msg("after {player}'s {thing}", player=who(seat), thing=spelt(thing))
    for event in reversed(step.events if step.choices or step.drawn else ()):
        if event.spin and event.seat is not None:
            result = spinner.label(event.spin)
            return msg("after {player} spun {number}", player=who(event.seat), number=result)
    return msg("after “{step}”", step=spelt(step.label))


def _picture(step: Step, asked: View | None) -> str:
    """That of what a spin was for, or of the answer, or else of the first thing that was told."""
    choices = asked.prompt.choices if asked and asked.prompt else ()
    answers = [choice.icon for choice in choices if step.choices[:1] == (choice.id,)]
    spins = [event.icon for event in step.events if event.spin and step.drawn]
    pictures = [*spins, *answers, *(event.icon for event in step.events)]
    return next(filter(None, pictures), "pencil")


def _holding(seat: int, player: Player) -> str:
    if player.score is None:
        return who(seat)
    text = msg("{player} {score}", player=who(seat), score=player.score)
    held = [
        msg("{thing}: {count}", thing=spelt(badge.label), count=badge.count)
        for badge in player.badges
    ]
    return msg_as("list", "{item} ({detail})", item=text, detail=listed(held)) if held else text


def _when(at: int, age: float | None) -> str:
    if age is None or age < 60:
        return _ago(age)
    if age < 3600:
        minutes, seconds = divmod(int(age), 60)
        return msg("{minutes} min {seconds} s ago", minutes=minutes, seconds=seconds)
    if not at:
        return _ago(age)
    return time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(at))


def _ago(seconds: float | None) -> str:
    if seconds is None:
        return msg("earlier")
    if seconds < 60:
        return msg("{seconds} s ago", seconds=int(seconds))
    if seconds < 3600:
        return msg("{minutes} min ago", minutes=int(seconds // 60))
    if seconds < 86400:
        return msg_count("{count} hour ago", "{count} hours ago", int(seconds // 3600))
    return msg_count("{count} day ago", "{count} days ago", int(seconds // 86400))
