"""Keeps one database open, in the best health that the card allows."""

import logging
from contextlib import closing
from pathlib import Path
from typing import Literal, NamedTuple

from companion.errors import Damaged, NotSaved
from companion.i18n import msg
from companion.store.backup.restore import make_ready
from companion.store.data_folder import DataFolder
from companion.store.database import VERSION, Database, open_to_read
from companion.store.ledger import Ledger
from companion.store.progress import Progress, Stopped
from companion.store.records import DAMAGED, Record
from companion.store.repair import reports
from companion.store.repair.salvage import salvage

log = logging.getLogger(__name__)


class Health(NamedTuple):
    # The stand-in is an empty database in memory, so that the box can boot and explain itself.
    access: Literal["write", "read", "stand-in"] = "write"
    trouble: NotSaved | None = None  # why nothing can be saved, or why the latest commit was not


class LiveDatabase:
    """For one thread at a time."""

    def __init__(self, path: Path, progress: Progress) -> None:
        self._folder, self._progress = DataFolder(path), progress
        self.database, self.ledger, self.health = Database(None), Ledger(), Health()
        self.mends = 0

    def close(self) -> None:
        self.database.close()
        self._folder.release()

    def commit(self, ledger: Ledger, records: list[Record]) -> None:
        if self.health.trouble and self.health.access != "write":
            raise NotSaved(self.health.trouble.message)
        try:
            with self.database.transaction():
                self.database.put([ledger.record(VERSION), *records])
        except NotSaved as trouble:
            self.health = Health("write", trouble)
            raise
        self.ledger, self.health = ledger, Health()
        self._folder.mark(ledger.commit)

    def reopen(self) -> None:
        self.database.close()
        try:
            self._folder.claim()
            self._open()
        except Damaged:
            self.mend(opens=False)
        except NotSaved as trouble:
            self._open_to_read(trouble)
            raise

    def mend(self, opens: bool = True) -> None:
        """A database that still `opens` stays in use until there is room to mend it."""
        self.mends += 1
        try:
            self._folder.claim()
            if opens:
                self._folder.check_room()
            self._salvage()
            self._open()
        except NotSaved as trouble:
            text = msg(
                "The games are damaged, and not yet mended. {reason}", reason=trouble.message
            )
            self._stand_in(NotSaved(text))
            raise NotSaved(text) from trouble
        except Stopped:
            self._stand_in(NotSaved(DAMAGED))
            raise
        log.error("%s (in %s)", reports.worded(self.ledger.report), self._folder.path)

    def replace_with(self, checked_backup: Path) -> None:
        make_ready(checked_backup, max(self.ledger.commit, self._folder.marked()))
        self.mends += 1
        self.database.close()
        try:
            self._folder.install(checked_backup)
        finally:
            self.reopen()

    def _open(self) -> None:
        folder = self._folder
        with folder.explained():
            if folder.is_between_databases() or not folder.header_is_sound():
                raise Damaged(DAMAGED)
            if not folder.files():
                self._create()
        self.database = Database(folder.database)
        self._check_nothing_is_missing()  # before a migration writes over what is left
        self.database.prepare()
        self.ledger, self.health = self.database.ledger(), Health()

    def _create(self) -> None:
        """Made to one side, so that a power cut leaves no half a file to be taken for damage."""
        with self._folder.scratch() as new:
            with closing(Database(new)) as database:
                database.prepare()
                if marked := self._folder.marked():  # phones may remember the old revisions
                    with database.transaction():
                        ledger = Ledger(marked, marked, report=reports.MISSING)
                        database.put([ledger.record(VERSION)])
                database.fold_in_wal()
            self._folder.install(new)

    def _check_nothing_is_missing(self) -> None:
        latest = self.database.ledger().commit if self.database.version() else 0
        if latest < self._folder.marked():
            raise Damaged(DAMAGED)

    def _open_to_read(self, trouble: NotSaved) -> None:
        self.database.close()
        try:
            with self._folder.explained():
                if self._folder.is_between_databases():
                    raise Damaged(DAMAGED)
            self.database = open_to_read(self._folder.database)
            if not self.database.version():
                raise trouble
            self._check_nothing_is_missing()
            self.ledger, self.health = self.database.ledger(), Health("read", trouble)
        except (NotSaved, Damaged):
            self._stand_in(trouble)

    def _stand_in(self, trouble: NotSaved) -> None:
        self.database.close()
        self.health = Health("stand-in", trouble)
        self.database = Database(None)
        self.database.prepare()
        self.ledger = Ledger(revision=max(self.ledger.revision, self._folder.marked()))

    def _salvage(self) -> None:
        # Set aside while still open: closing would fold the WAL in and delete it.
        aside = self._folder.set_aside("damaged")
        self.database.close()
        self._folder.check_room()
        marked = max(self._folder.marked(), self.ledger.commit)
        try:
            self._progress(0)
            with self._folder.scratch() as mended:
                salvage(self._folder.old_files(), mended, marked, self._progress, aside.stem)
                self._folder.install(mended)
        except NotSaved:
            self._progress(1)
            raise
        self._progress(1)
