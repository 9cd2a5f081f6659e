"""The box is the key: what a phone asks for is done only once someone at the box agrees."""

import threading
from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple

from companion.errors import NotAllowed, SpinboxError
from companion.i18n import msg, msg_as
from companion.model.snapshot import Proposal
from companion.table.table import Table

_WAIT_SECONDS = 60


class Verdict(NamedTuple):
    number: int
    result: Literal["waiting", "working", "done", "dropped", "failed"]
    error: str = ""


class Approvals:
    """One at a time. A new one takes the place of the one before."""

    def __init__(self, table: Table, has_a_panel: bool, seconds: float = _WAIT_SECONDS) -> None:
        self.has_a_panel, self.latest = has_a_panel, Verdict(0, "dropped")
        self._table, self._seconds = table, seconds
        self._lock = threading.Lock()
        self._timer: threading.Timer | None = None

    def check_there_is_a_panel(self) -> None:
        if not self.has_a_panel:
            raise NotAllowed(msg("This Spinbox has no button to confirm a change with."))

    def make(self, lines: Sequence[str], work: Callable[[], object]) -> None:
        self.check_there_is_a_panel()
        with self._lock:
            number = self.latest.number + 1
            self.latest, drop = Verdict(number, "waiting"), partial(self.drop, number)
            if self._timer:
                self._timer.cancel()
            self._timer = threading.Timer(self._seconds, drop)
            self._timer.daemon = True
            self._timer.start()
            grant = partial(self._grant, number, work)
            self._show(Proposal(number, tuple(lines), grant, drop))

    def drop(self, number: int) -> None:
        self._withdraw(Verdict(number, "dropped"))

    def _grant(self, number: int, work: Callable[[], object]) -> str | None:
        if not self._withdraw(Verdict(number, "working")):
            return None
        verdict = Verdict(number, "failed")
        try:
            work()
            verdict = Verdict(number, "done")
        except SpinboxError as refusal:
            verdict = Verdict(number, "failed", refusal.message)
            raise
        finally:
            with self._lock:
                self.latest = verdict if self.latest.number == number else self.latest
        return msg_as("oled", "Done.")

    def _withdraw(self, verdict: Verdict) -> bool:
        with self._lock:
            if self.latest != Verdict(verdict.number, "waiting"):
                return False
            self.latest = verdict
            self._show(None)
            return True

    def _show(self, proposal: Proposal | None) -> None:
        with self._table.publishing() as publisher:
            publisher.publish(proposal=proposal, key=publisher.key)
