"""One SQLite file of records: its format, its migrations, and what its errors mean."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from companion.errors import Damaged, NotSaved, StoreRefused
from companion.i18n import msg
from companion.store.ledger import Ledger
from companion.store.records import (
    DAMAGED,
    KINDS,
    PREFERENCES,
    TABLE,
    Kind,
    Line,
    Record,
    intact,
    unseal,
)

APPLICATION_ID = int.from_bytes(b"Spin")
FULL = msg("The box's storage is full. Play goes on once there is room.")
READ_ONLY = msg("The box's storage is read-only. Play goes on once it can be written.")
FAILING = msg("The box's storage is full or failing. Play goes on once it can be written.")
BUSY = msg("Another program is using the stored games. Play goes on once it stops.")
_SQLITE_TROUBLE = {
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_IOERR: FAILING,
    sqlite3.SQLITE_CANTOPEN: FAILING,
    sqlite3.SQLITE_BUSY: BUSY,
}
# Only these set off a mend. The last two are a block that the card can no longer read.
_SQLITE_DAMAGE = {
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_IOERR_READ,
    sqlite3.SQLITE_IOERR_CORRUPTFS,
}
_TABLES = [f"CREATE TABLE {kind} (key INTEGER PRIMARY KEY, record BLOB NOT NULL)" for kind in KINDS]


def table_record(commit: int, revision: int, on_table: int | None, last_match: int) -> Record:
    """Written by every commit, so its commit number is the database's."""
    return Ledger(commit, revision, on_table, last_match).record(VERSION)


def _create(database: "Database") -> None:
    database.run(f"PRAGMA application_id = {APPLICATION_ID}")
    for table in _TABLES:
        database.run(table)
    database.put([table_record(0, 0, None, 0), Record("settings", PREFERENCES, 0, {})])


def _keep_rows(database: "Database") -> None:
    """For a format that only adds fields with defaults: the older rows are read as they are."""


# Entry N takes a database from version N to N + 1.
MIGRATIONS: list[Callable[["Database"], None]] = [_create, _keep_rows, _keep_rows, _keep_rows]
VERSION = len(MIGRATIONS)


def too_new(version: int) -> StoreRefused:
    return StoreRefused(
        msg(
            "These games were saved by a newer Spinbox (format {found}, and this one reads up to "
            "{known}), so please upgrade Spinbox.",
            found=version,
            known=VERSION,
        )
    )


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except UnicodeDecodeError as error:  # SQLite is quoting a garbled table definition
        raise Damaged(DAMAGED) from error
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0)
        if code in _SQLITE_DAMAGE:
            raise Damaged(DAMAGED) from error
        if code & 0xFF in _SQLITE_TROUBLE:
            raise NotSaved(_SQLITE_TROUBLE[code & 0xFF]) from error
        raise StoreRefused(
            msg("Spinbox could not use its stored games ({reason}).", reason=str(error))
        ) from error


class Database:
    def __init__(self, path: Path | None, options: str = "") -> None:
        """With no path, the database lives in memory."""
        uri = f"{path.resolve().as_uri()}?{options}" if path else ":memory:"
        with explained():
            self.connection = sqlite3.connect(
                uri, timeout=0, uri=True, isolation_level=None, check_same_thread=False
            )
        self.connection.text_factory = bytes
        # Before anything is read: WAL then needs no shared-memory file, and opens on a full disk.
        self.run("PRAGMA locking_mode = EXCLUSIVE")

    def run(self, sql: str, *values: object) -> list[tuple[object, ...]]:
        with explained():
            return self.connection.execute(sql, values).fetchall()

    def close(self) -> None:
        self.connection.close()

    def version(self) -> int:
        """0 for an empty file. Refuses one from a newer Spinbox."""
        [(version,)] = self.run("PRAGMA user_version")
        assert isinstance(version, int)
        # The ledger repeats the version under a checksum, which tells a flipped bit from news.
        written = self._written_version()
        if written and ((version ^ written) & 0xFFFFFFFF).bit_count() == 1:
            raise Damaged(DAMAGED)
        if version not in range(VERSION + 1):
            raise too_new(version)
        tables = self._tables()
        if not (tables >= {table.encode() for table in _TABLES} if version else not tables):
            raise Damaged(DAMAGED)
        return version

    def prepare(self) -> None:
        """Brings the file up to this version, and makes each commit durable."""
        version = self.version()
        self.run("PRAGMA synchronous = FULL")
        self.run("PRAGMA journal_mode = WAL")
        self.run("PRAGMA wal_autocheckpoint = 100")
        self.run("PRAGMA cache_size = -128")
        if version < VERSION:
            self._migrate(version)
            self.fold_in_wal()  # so that the file itself says what it is

    def fold_in_wal(self) -> None:
        """Closing does this too, but keeps quiet if it fails."""
        self.run("PRAGMA wal_checkpoint")

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with explained():
            self.connection.execute("BEGIN IMMEDIATE")
            try:
                yield
                self.connection.execute("COMMIT")
            finally:
                if self.connection.in_transaction:
                    self.connection.execute("ROLLBACK")

    def get(self, kind: Kind, key: int) -> Record:
        rows = self.run(f"SELECT record FROM {kind} WHERE key = ?", key)
        return unseal(kind, key, rows[0][0] if rows else None)

    def lines(self, kind: Kind) -> Iterator[Line]:
        with explained():
            for key, line in self.connection.execute(f"SELECT key, record FROM {kind}"):
                yield intact(kind, key, line)

    def has(self, kind: Kind, key: int) -> bool:
        return bool(self.run(f"SELECT 1 FROM {kind} WHERE key = ?", key))

    def keys(self, kind: Kind, beyond: int, count: int, falling: bool) -> list[int]:
        side, order = ("<", "DESC") if falling else (">", "ASC")
        sql = f"SELECT key FROM {kind} WHERE key {side} ? ORDER BY key {order} LIMIT ?"
        return [key for (key,) in self.run(sql, beyond, count) if isinstance(key, int)]

    def ledger(self) -> Ledger:
        return Ledger.load(self.get("settings", TABLE))

    def put(self, records: Iterable[Record | Line]) -> None:
        """Only inside a transaction."""
        for record in records:
            sql = f"REPLACE INTO {record.kind} VALUES (?, ?)"
            self.connection.execute(sql, (record.key, record.seal()))

    def _migrate(self, version: int) -> None:
        try:
            with self.transaction():
                for migrate in MIGRATIONS[version:]:
                    migrate(self)
                self.put([self.ledger().record(VERSION)])
                self.run(f"PRAGMA user_version = {VERSION}")
        except (Damaged, NotSaved):
            raise
        except Exception as mistake:
            raise StoreRefused(
                msg(
                    "Spinbox could not upgrade the stored games, and has left them as they were. "
                    "({reason})",
                    reason=str(mistake.__cause__ or mistake),
                )
            ) from mistake

    def _written_version(self) -> int | None:
        with suppress(Damaged, StoreRefused, KeyError):
            return int(self.get("settings", TABLE).data["format"])
        return None

    def _tables(self) -> set[object]:
        try:
            return {sql for (sql,) in self.run("SELECT sql FROM sqlite_master")}
        except StoreRefused as error:  # every sound SQLite file answers that query
            raise Damaged(DAMAGED) from error


def open_to_read(path: Path) -> Database:
    """Without locks or a shared-memory file, neither of which a read-only disk allows."""
    has_a_wal = path.with_name(f"{path.name}-wal").exists()
    return Database(path, f"{'vfs=unix-none' if has_a_wal else 'immutable=1'}&mode=ro")
