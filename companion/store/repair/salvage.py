"""Builds a sound database from the intact records of damaged files."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from companion.errors import NotSaved
from companion.model.match import Match, Step
from companion.model.preferences import Preferences
from companion.store import codec
from companion.store.database import FAILING, VERSION, Database, too_new
from companion.store.ledger import Ledger
from companion.store.progress import Progress, part, unwatched
from companion.store.records import PREFERENCES, TABLE, Kind, Line, Record
from companion.store.repair import reports
from companion.store.repair.blocks import Reader

Parents = Mapping[int, int | None]  # of each step of one match
LINES_IN_A_COMMIT = 4000  # so that no one sync keeps a slow card busy for long


def salvage(
    sources: Iterable[Path],
    target: Path,
    marked: int,
    progress: Progress = unwatched,
    aside: str = "",
) -> tuple[int, int]:
    """Returns how many matches were kept, and how many of them lost steps or were lost whole.

    The new database holds its own report, which names the folder `aside`.
    """
    with closing(Database(target)) as database:
        database.prepare()
        database.run("PRAGMA journal_mode = MEMORY")  # a WAL would write everything twice
        found = _Found(database)
        found.gather(Reader(list(sources)), part(progress, 0, 0.9))
        with database.transaction():
            counts = _put_in_order(found, marked, aside, part(progress, 0.9, 0.99))
        database.run("PRAGMA journal_mode = WAL")
    return counts


class _Found:
    """Copies the newest version of each record into the new database."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.commits: dict[tuple[Kind, int], int] = {}  # of the settings and matches
        self.parents: defaultdict[int, dict[int, int | None]] = defaultdict(dict)
        self.latest = 0

    def gather(self, reader: Reader, progress: Progress) -> None:
        waiting: list[Line] = []
        for lines in reader.stretches(progress):
            waiting += filter(self._note, lines)
            if len(waiting) >= LINES_IN_A_COMMIT:
                self._write(waiting)
                waiting = []
        self._write(waiting)
        if reader.unreadable and not (self.commits or self.parents):
            raise NotSaved(FAILING)  # the whole card is away, and may come back

    def record(self, kind: Kind, key: int) -> Record | None:
        return self.database.get(kind, key) if (kind, key) in self.commits else None

    def _note(self, line: Line) -> bool:
        self.latest = max(self.latest, line.commit)
        if line.kind == "steps":
            step = line.record().data
            self.parents[step["match"]][line.key] = step.get("parent")
        elif line.commit >= self.commits.get((line.kind, line.key), 0):
            self.commits[line.kind, line.key] = line.commit
        else:
            return False
        return True

    def _write(self, lines: list[Line]) -> None:
        with self.database.transaction():
            self.database.put(lines)


def _put_in_order(found: _Found, marked: int, aside: str, progress: Progress) -> tuple[int, int]:
    database, table = found.database, found.record("settings", TABLE)
    if table and table.data["format"] > VERSION:
        raise too_new(table.data["format"])
    known = Ledger.load(table) if table else Ledger()
    keys = [key for kind, key in found.commits if kind == "matches"]
    last_match = max([known.last_match, *keys, *found.parents])
    commit = 1 + max(marked, found.latest)

    kept, harmed = [], 0
    for key in range(1, last_match + 1):
        progress(key / last_match)
        record, parents = found.record("matches", key), found.parents[key]
        if record and _is_whole(record, parents):
            saved = record.data
        else:
            match, whole = _rebuild(database, record, sorted(parents))
            saved, harmed = codec.dump(match) if match else None, harmed + (not whole)
            # A lost match keeps an empty row, so that a missing row always means damage.
            database.put([Record("matches", key, commit, saved)])
        if saved:
            kept.append(key)
    if marked > found.latest:
        harmed = max(harmed, 1)  # the latest commits have left no trace

    if not ((preferences := found.record("settings", PREFERENCES)) and preferences.data):
        database.put([Record("settings", PREFERENCES, commit, codec.dump(_learnt(database, kept)))])
    ledger = known._replace(
        commit=commit,
        revision=commit,
        on_table=known.on_table if known.on_table in kept else max(kept, default=None),
        last_match=last_match,
        report=reports.mended(len(kept), harmed, aside, known.report),
    )
    database.put([ledger.record(VERSION)])
    return len(kept), harmed


def _learnt(database: Database, matches: list[int]) -> Preferences:
    """Each game holds its rules and mat, so lost preferences can be worked out again."""
    usual_play = Preferences()
    for key in matches:
        setup = codec.load(database.get("matches", key).data, Match).setup
        if setup.mat:
            usual_play = usual_play.with_usual_play(setup.game, mat=setup.mat, follow_pawns=True)
        usual_play = usual_play.after(setup)
    return usual_play


def _is_whole(record: Record, parents: Parents) -> bool:
    if record.data is None:
        return True
    match = codec.load(record.data, Match)
    needed = {match.head, *match.undone_steps, *parents.values()} - {None}
    if match.went_back_from:
        needed.add(match.went_back_from[1])
    return needed <= parents.keys() and max(parents) <= record.commit


def _rebuild(
    database: Database, record: Record | None, ids: list[int]
) -> tuple[Match | None, bool]:
    """The match at its latest state that can be read, and whether nothing of it is missing."""
    steps = {key: codec.load(database.get("steps", key).data, Step) for key in ids}
    saved = record.data if record else steps[ids[0]].opens if ids else None
    if not saved or not ids:
        return None, False
    match, whole = replace(codec.load(saved, Match), went_back_from=None), record is not None

    def ancestor(lost: int, depth: int) -> int | None:
        """The latest earlier step that is shallower. Any others in between were undone."""
        return max((key for key in ids if key < lost and steps[key].depth < depth), default=None)

    for step in list(steps.values()):
        if not {step.parent, step.replayed_from} - {None} <= steps.keys():
            parent = step.parent
            if parent is not None and parent not in steps:
                parent = ancestor(parent, step.depth - 1)
            # Its answers cannot be given again for another player, without the state they met.
            forgotten = replace(step, claim=None, choices=(), replayed_from=None)
            steps[step.id] = replace(forgotten, parent=parent)
            database.put([Record("steps", step.id, step.id, codec.dump(steps[step.id]))])
            whole = False
    head = match.head
    if not record or ids[-1] > record.commit:
        head = ids[-1]  # the match's own newest row was the one lost
    elif head not in steps:
        head, whole = ancestor(head, match.depth) or ids[0], False

    chain = [steps[head]]
    while chain[-1].parent is not None:
        chain.append(steps[chain[-1].parent])
    counted = replace(match, spin_counts=match.no_spins(len(match.names)))
    for step in reversed(chain):
        counted = counted.forward_to(step)
    if head == match.head and steps.keys() >= set(match.undone_steps):
        return replace(match, spin_counts=counted.spin_counts), whole
    return replace(counted, undone_steps=()), whole
