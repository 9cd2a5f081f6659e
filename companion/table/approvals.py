"""The box is the key: what a phone asks for is done only once someone at the box agrees."""

import secrets
import threading
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import permutations
from typing import Literal

from companion.errors import Busy, NotAllowed, SpinboxError
from companion.i18n import msg, msg_as
from companion.model.snapshot import Proposal
from companion.model.symbols import SYMBOLS
from companion.table.table import Table

_WAIT_SECONDS = 60
_REMEMBERED = 16


@dataclass
class Request:
    """What one phone asked for, and how far that has come."""

    asker: str
    lines: tuple[str, ...]
    mark: tuple[str, ...]
    number: int  # cannot be guessed, since it cancels the request
    if_not_done: Callable[[], None]
    result: Literal["waiting", "working", "done", "dropped", "failed"] = "waiting"
    error: str = ""

    @property
    def is_over(self) -> bool:
        return self.result not in ("waiting", "working")


class Approvals:
    """The requests that need a hold. While one waits, another is refused."""

    def __init__(self, table: Table, has_a_panel: bool, seconds: float = _WAIT_SECONDS) -> None:
        self.has_a_panel = has_a_panel
        self._table, self._seconds = table, seconds
        self._lock = threading.Lock()
        self._requests: deque[Request] = deque(maxlen=_REMEMBERED)
        self._timer: threading.Timer | None = None

    @property
    def latest(self) -> Request | None:
        return self._requests[-1] if self._requests else None

    def find(self, number: int) -> Request | None:
        return next((one for one in list(self._requests) if one.number == number), None)

    def check_may_ask(self) -> None:
        if not self.has_a_panel:
            raise NotAllowed(msg("This Spinbox has no button to confirm a change with."))
        if self.latest and not self.latest.is_over:
            raise Busy(msg("Another change is waiting at the box. Try again in a minute."))

    def make(
        self,
        asker: str,
        lines: Sequence[str],
        work: Callable[[], object],
        if_not_done: Callable[[], None] = lambda: None,
    ) -> Request:
        """The box shows every one of the `lines` before a hold can start the `work`."""
        with self._lock:
            self.check_may_ask()
            recent = {one.mark for one in self._requests}
            mark = secrets.choice([one for one in permutations(SYMBOLS, 2) if one not in recent])
            number = 1 + secrets.randbelow(10**15)
            request = Request(asker, tuple(lines), mark, number, if_not_done)
            self._requests.append(request)
            drop = partial(self.drop, request.number)
            self._timer = threading.Timer(self._seconds, drop)
            self._timer.daemon = True
            self._timer.start()
            self._show(Proposal(request.lines, mark, partial(self._grant, request, work), drop))
            return request

    def drop(self, number: int) -> None:
        if request := self.find(number):
            self._withdraw(request, "dropped")

    def _grant(self, request: Request, work: Callable[[], object]) -> str | None:
        if not self._withdraw(request, "working"):
            return None
        try:
            work()
            request.result = "done"
        except SpinboxError as refusal:
            request.error = refusal.message
            raise
        finally:
            if not request.is_over:
                request.if_not_done()
                request.result = "failed"
        return msg_as("oled", "Done.")

    def _withdraw(self, request: Request, result: Literal["working", "dropped"]) -> bool:
        with self._lock:
            if request.result != "waiting":
                return False
            if self._timer:
                self._timer.cancel()
            self._show(None)
            if result == "dropped":
                request.if_not_done()
            request.result = result
            return True

    def _show(self, proposal: Proposal | None) -> None:
        with self._table.publishing() as publisher:
            publisher.publish(proposal=proposal, key=publisher.key)
