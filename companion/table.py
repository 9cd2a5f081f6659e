"""The one owner of the match: it checks, applies, commits, and only then publishes."""

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from companion import codec, following, going_back, moves, people
from companion.errors import BadInput, Damaged, NotSaved
from companion.games import GAMES
from companion.games.game import Setup, Story
from companion.going_back import Moment
from companion.history.respelling import Respelling
from companion.match import Match, Step, no_spins
from companion.playing import after, load, same_again
from companion.preferences import Preferences
from companion.publisher import Publisher
from companion.saving import Saving
from companion.snapshot import Change, Notice, Playing, Proposal, Snapshot
from companion.spinner import system_spin as system_spin
from companion.spinner import use_plain_spinner
from companion.store import Store
from companion.trail import Mark, Trail
from companion.words import say

Result = TypeVar("Result")
LONGEST_PAUSE = 300  # seconds; a longer gap between steps is a break, not play


def prepare_to_save() -> None:
    """Spares the evening's first move some work that is done only once."""
    codec.prepare(Match, Step, Preferences, Mark)


class Table:
    def __init__(
        self,
        store: Store,
        draw: Callable[[], int] = system_spin,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._store, self._draw, self._clock = store, draw, clock
        self._publisher = Publisher()
        self._saving = Saving(store, self._publisher)
        self._last_step = clock()
        self._trail = self._stored_trail()

    @property
    def snapshot(self) -> Snapshot:
        return self._publisher.snapshot

    @property
    def closed(self) -> bool:
        return self._publisher.closed

    def wait(self, serial: int, timeout: float | None) -> Snapshot:
        """The latest snapshot, once it is not number `serial` or the time is up."""
        return self._publisher.wait(serial, timeout)

    def check_in(self) -> None:
        """Returns once no change is under way, and so never if one has hung."""
        with self._saving.lock:
            return

    def close(self) -> None:
        self._saving.close()

    def once(self, key: str, change: Callable[[], object]) -> Snapshot:
        """Makes the change, unless one with this idempotency key has been made."""
        return self._saving.once(key, change)

    def read(self, query: Callable[[Store], Result]) -> Result:
        """Runs a query beside play. Damage that it meets is mended first."""
        return self._saving.read(query)

    def start(
        self,
        setup: Setup,
        revision: int | None = None,
        asked: bool = True,
        symbols: Sequence[str] = (),
    ) -> Snapshot:
        """`asked` says that the family chose all this afresh, and `symbols` are choices by seat."""
        with self._saving.changing(revision):
            preferences = self.snapshot.preferences.after(setup)
            for name, symbol in zip(setup.players, symbols, strict=False):
                preferences = (
                    people.with_choices(preferences, name, symbol, None) if symbol else preferences
                )
            story: Story = []
            state = GAMES[setup.game].start(setup, story)
            highest = max(GAMES[setup.game].terms(setup.rules).spinner.results, default=0)
            spins, follows = no_spins(len(setup.players), highest), self._store.on_table
            match = Match(self._store.last_match + 1, setup, time.time(), 0, spins, follows)
            match = replace(match, chosen_symbols=preferences.symbols_for(setup.players))
            playing = after(self._store, match, None, moves.Move(say("A new game"), state, story))
            if asked:
                preferences = preferences.with_youngest(setup).shelving(setup)
            return self._commit("start", playing, preferences)

    def rematch(self, revision: int) -> Snapshot:
        with self._saving.changing(revision):
            setup = self.snapshot.preferences.rematch(same_again(self._playing))
            return self.start(setup, asked=False)

    def submit(self, choice: str, revision: int) -> Snapshot:
        return self._step(revision, moves.choose, choice, self._draw)

    def add_points(self, seat: int, points: int, revision: int) -> Snapshot:
        return self._step(revision, moves.add_points, seat, points)

    def correct(self, values: Mapping[str, int], revision: int) -> Snapshot:
        return self._step(revision, moves.correct, values)

    def remedy(self, remedy: str, revision: int) -> Snapshot:
        return self._step(revision, moves.remedy, remedy)

    def end(self, revision: int) -> Snapshot:
        return self._step(revision, moves.end)

    def name_turn(self, seat: int, revision: int) -> Snapshot:
        with self._saving.changing(revision):
            if following.is_up(self._playing, seat):
                return self.snapshot
            return self._step(revision, following.name_turn, seat)

    def go_on(self, revision: int) -> Snapshot:
        return self._step(revision, following.go_on, self._draw)

    def hand_over(self, seat: int, revision: int) -> Snapshot:
        return self._step(revision, following.hand_over, seat, self._store.step)

    def sit_out(self, seat: int, revision: int) -> Snapshot:
        return self._step(revision, following.sit_out, seat)

    def come_back(self, seat: int, revision: int) -> Snapshot:
        return self._step(revision, following.come_back, seat)

    def join(self, name: str, revision: int) -> Snapshot:
        return self._step(revision, following.join, name)

    def apply_mat(self, revision: int) -> Snapshot:
        return self._step(revision, moves.swap_mat, self.snapshot.preferences)

    def undo(self, revision: int) -> Snapshot:
        with self._saving.changing(revision):
            match, step = self._playing.match, self._playing.step
            if match.went_back_from:
                *others, shown = going_back.returned(self._store, match, *match.went_back_from)
                playing = load(self._store, shown)
                return self._commit("undo", playing, undone=say("going back"), others=others)
            if step.parent is None:
                raise BadInput(say("There is nothing to undo."))
            match = match.back_from(step, self._store.step(step.parent))
            return self._commit("undo", load(self._store, match), undone=step.label)

    def redo(self, revision: int) -> Snapshot:
        with self._saving.changing(revision):
            match = self._playing.match
            if not match.undone_steps:
                raise BadInput(say("There is nothing to redo."))
            step = self._store.step(match.undone_steps[0])
            return self._commit("redo", load(self._store, match.forward_to(step)))

    def rewind(self, step: int, revision: int) -> Snapshot:
        with self._saving.changing(revision):
            if step == self._playing.step.id:
                return self.snapshot
            match = going_back.rewound(self._store, step, self._playing.match.id)
            return self._commit("rewind", load(self._store, match))

    def resume(self, match_id: int, revision: int) -> Snapshot:
        with self._saving.changing(revision):
            match = replace(self._store.match(match_id), went_back_from=None)
            return self._commit("resume", load(self._store, match))

    def moments(self) -> list[Moment]:
        playing, trail = self.snapshot.playing, self._trail
        return self.read(lambda store: going_back.moments(store, playing, trail)) if playing else []

    def likeliest(self) -> int | None:
        """The step at which Go back opens."""
        playing, trail = self.snapshot.playing, self._trail
        if playing is None:
            return None
        return self.read(lambda store: going_back.likeliest(store, playing, trail))

    def resumable(self) -> Match | None:
        """The latest other game that was left midway, if the stored games can be read."""
        with suppress(NotSaved):
            return self.read(lambda store: going_back.resumable(store, self.snapshot.playing))
        return None

    def note_burst(self, step: int) -> None:
        """Says that a spree of presses began with this step on the table."""
        with suppress(NotSaved, Damaged), self._saving.changing():
            stored, self._trail = self._trail.marks, self._trail.noting(step)
            if self._trail.marks != stored:
                self._store.save(memos={"trail": codec.dump(self._trail.marks)})

    def rename(self, names: Sequence[str], revision: int) -> Snapshot:
        with self._saving.changing(revision):
            playing, preferences = self._playing, self.snapshot.preferences
            match, preferences = people.renamed(self._store, playing.match, names, preferences)
            return self._commit("rename", replace(playing, match=match), preferences)

    def respell(self, old: str, new: str) -> Snapshot:
        with self._saving.changing():
            return self._respelt(people.respell(self._store, old, new, self.snapshot.preferences))

    def undo_respelling(self, meant: tuple[str, str] | None = None) -> Snapshot:
        """`meant` is the old and the new name, if the caller knows which one they are undoing."""
        with self._saving.changing():
            preferences = self.snapshot.preferences
            return self._respelt(people.undo_respelling(self._store, preferences, meant))

    def respellings(self) -> list[Respelling]:
        return self.read(people.respellings)

    def introduce(self, name: str, symbol: str | None, say_as: str | None) -> Snapshot:
        """Remembers a person's choices, and has the box say the name and play the tune."""
        with self._saving.changing():
            preferences = people.with_choices(self.snapshot.preferences, name, symbol, say_as)
            playing, person = self.snapshot.playing, preferences.people[0]
            matches = [people.wearing(playing.match, person)] if playing else []
            return self._amend(matches, preferences, introductions=self.snapshot.introductions + 1)

    def hide(self, match_id: int, hidden: bool) -> Snapshot:
        with self._saving.changing():
            return self._amend([replace(self._store.match(match_id), hidden=hidden)])

    def prefer(self, edit: Callable[[Preferences], Preferences]) -> Snapshot:
        with self._saving.changing():
            return self._amend([], edit(self.snapshot.preferences))

    def use_spinner(self, action: str) -> Snapshot:
        with self._saving.lock:
            return use_plain_spinner(self._publisher, action, self._draw)

    def announce(self, source: str, notice: Notice | None) -> Snapshot:
        """Shows, or with None withdraws, what one part of the box has to tell everyone."""
        with self._saving.lock:
            return self._publisher.announce(source, notice)

    def show_proposal(self, proposal: Proposal | None) -> Snapshot:
        with self._saving.lock:
            return self._publisher.publish(proposal=proposal, key=self._publisher.key)

    def restore(self, checked_backup: Path) -> None:
        """The present games are kept aside."""
        with self._saving.lock:
            self._saving.replace_games(checked_backup)
            self._trail = self._stored_trail()

    def dismiss_report(self) -> Snapshot:
        return self._saving.dismiss_report()

    def retry_saving(self) -> None:
        self._saving.retry()

    def mend(self) -> None:
        self._saving.mend()

    @property
    def _playing(self) -> Playing:
        return moves.on_the_table(self.snapshot)

    def _stored_trail(self) -> Trail:
        return Trail(codec.load(self._store.memo("trail") or [], tuple[Mark, ...]))

    def _step(self, revision: int, move: Callable[..., moves.Move], *details: Any) -> Snapshot:
        with self._saving.changing(revision):
            before = self._playing
            pause = min(self._clock() - self._last_step, LONGEST_PAUSE)
            match = replace(before.match, seconds=round(before.match.seconds + pause, 1))
            playing = after(self._store, match, before.step, move(before, *details), before)
            if playing.step.joined != before.step.joined:
                seat = len(before.match.names)
                wish = self.snapshot.preferences.person(playing.match.names[seat]).symbol
                seated = replace(playing.match, chosen_symbols=before.match.symbols)
                playing = replace(playing, match=seated.with_symbol(seat, wish))
            return self._commit("step", playing)

    def _commit(
        self,
        change: Change,
        playing: Playing,
        preferences: Preferences | None = None,
        undone: str = "",
        others: Sequence[Match] = (),
    ) -> Snapshot:
        step = playing.step if change in ("start", "step") else None
        left = self.snapshot.playing.step.id if self.snapshot.playing else None
        if (was := self.snapshot.playing) and was.match.id != playing.match.id and not others:
            others = going_back.put_away(self._store, was.match)
        trail = self._trail.leaving(left, change, self._clock())
        memos = {"trail": codec.dump(trail.marks)} if trail.marks != self._trail.marks else None
        self._saving.save(
            match=playing.match,
            step=step,
            preferences=preferences,
            on_table=True,
            others=others,
            memos=memos,
        )
        self._trail, self._last_step = trail, self._clock()
        return self._publisher.publish(
            change,
            revision=self._store.revision,
            playing=playing,
            preferences=preferences or self.snapshot.preferences,
            undone=undone,
            fresh_spin=bool(step and step.drawn),
            spinner=None,
            key=self._publisher.key,
            unsaved=None,
        )

    def _respelt(self, respelt: people.Respelt) -> Snapshot:
        memos = {"respellings": codec.dump(respelt.done)}
        return self._amend(respelt.matches, respelt.preferences, memos)

    def _amend(
        self,
        matches: Sequence[Match],
        preferences: Preferences | None = None,
        memos: Mapping[str, Any] | None = None,
        **news: Any,
    ) -> Snapshot:
        """A change that leaves the game where it is, and so the revision too."""
        self._saving.save(others=matches, preferences=preferences, memos=memos)
        playing = self.snapshot.playing
        for match in matches:
            if playing and playing.match.id == match.id:
                playing = replace(playing, match=match)
        preferences = preferences or self.snapshot.preferences
        return self._publisher.publish(
            playing=playing, preferences=preferences, unsaved=None, key=self._publisher.key, **news
        )
