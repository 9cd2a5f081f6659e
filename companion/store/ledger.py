"""The one record that every commit writes, so that its commit number is the database's."""

from collections.abc import Mapping
from hashlib import blake2s
from typing import Any, NamedTuple

from companion.store.records import KEY_BATCHES, TABLE, Record

KEYS_IN_A_BATCH = 16


def digest(key: str) -> str:
    """Keys are kept short, so that the ledger stays inside one page whatever a phone sends."""
    return blake2s(key.encode(errors="replace"), digest_size=8).hexdigest()


class Ledger(NamedTuple):
    commit: int = 0
    revision: int = 0
    on_table: int | None = None
    last_match: int = 0
    report: Mapping[str, Any] | None = None  # what a mend or a loss has yet to tell
    # The newest idempotency keys ride here, so that a tap writes no further page for its own.
    keys: tuple[str, ...] = ()
    batches: int = 0  # how many batches of older keys have been filed

    @staticmethod
    def load(record: Record) -> "Ledger":
        saved = record.data
        return Ledger(
            commit=record.commit,
            revision=saved.get("revision", 0),
            on_table=saved.get("on_table"),
            last_match=saved.get("last_match", 0),
            report=saved.get("report"),
            keys=tuple(saved.get("keys", ())),
            batches=saved.get("batches", 0),
        )

    def record(self, version: int) -> Record:
        saved = {
            "format": version,
            "revision": self.revision,
            "on_table": self.on_table,
            "last_match": self.last_match,
            "report": self.report,
            "keys": self.keys,
            "batches": self.batches,
        }
        return Record("settings", TABLE, self.commit, saved)

    def noting(self, key: str) -> tuple["Ledger", list[Record]]:
        """The ledger with one more key, and the batch to file if that has filled one."""
        keys = (*self.keys, digest(key))
        if len(keys) < KEYS_IN_A_BATCH:
            return self._replace(keys=keys), []
        row = KEY_BATCHES[self.batches % len(KEY_BATCHES)]
        filed = Record("settings", row, self.commit, keys)
        return self._replace(keys=(), batches=self.batches + 1), [filed]
