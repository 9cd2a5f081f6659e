"""Tells phones apart by a cookie, and remembers which of them have entered the table code."""

import hashlib
import re
import secrets
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from flask import Response, g, request

from companion.files import replace_whole

COOKIE = "spinbox-phone"
_DAYS = 365
_MOST_PASSES = 500


def phone_cookie() -> str:
    """The secret that this phone sent to show who it is, or nothing."""
    sent = request.cookies.get(_cookie_name(), "")
    return sent if re.fullmatch("[0-9a-f]{32}", sent) else ""


def this_phone() -> str:
    """The secret by which this phone is known. One that has none is given one."""
    if "phone" not in g:
        g.phone = phone_cookie() or secrets.token_hex(16)
    return str(g.phone)


def set_phone_cookie(response: Response) -> Response:
    if "phone" in g:
        response.set_cookie(_cookie_name(), g.phone, _DAYS * 86400, httponly=True, samesite="Lax")
    return response


def _cookie_name() -> str:
    """All ports of a host share their cookies, and another box may be on one."""
    port = request.host.rpartition(":")[2]
    return f"{COOKIE}-{port}" if port.isdigit() else COOKIE


class Passes:
    """The phones that may play. Their file holds only hashes, and is in no backup."""

    def __init__(self, file: Path | None = None, own_code: Callable[[], str] = str) -> None:
        """A pass ends when `own_code` changes. It outlasts a code that is drawn at each start."""
        self._file, self._own_code = file, own_code
        self._lock = threading.Lock()
        self._hashes: list[str] = []
        if file:
            with suppress(OSError):
                self._hashes = file.read_text("ascii", "replace").split()

    def __contains__(self, phone: str) -> bool:
        return self._hash(phone) in self._hashes

    def give(self, phone: str) -> None:
        with self._lock:
            self._keep([*self._hashes, self._hash(phone)][-_MOST_PASSES:])

    def end_all_but(self, phone: str) -> None:
        with self._lock:
            self._keep([self._hash(phone)])

    def _hash(self, phone: str) -> str:
        return hashlib.sha256(f"{phone} {self._own_code()}".encode()).hexdigest()

    def _keep(self, hashes: list[str]) -> None:
        self._hashes = hashes
        if self._file:
            with suppress(OSError):  # on a full card, a pass lasts until the next start
                replace_whole(self._file, "\n".join(hashes).encode())
