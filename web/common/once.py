"""Idempotency keys, by which a change that is sent twice is made once."""

import threading
from collections import deque
from collections.abc import Callable

from flask import request

from companion.errors import BadInput
from companion.i18n import msg

LONGEST_KEY = 255
_KEYS_IN_MEMORY = 256


def idempotency_key() -> str:
    """Empty if none was sent."""
    key: str = request.environ.get("HTTP_IDEMPOTENCY_KEY", "")
    if len(key) > LONGEST_KEY:
        raise BadInput(
            msg("An Idempotency-Key can have up to {most} characters.", most=LONGEST_KEY)
        )
    return key


class OnceEach:
    """Remembers the keys of changes that store nothing, and must not wait for the table's lock."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._keys: deque[str] = deque(maxlen=_KEYS_IN_MEMORY)

    def run(self, change: Callable[[], object]) -> None:
        """Makes the change, unless this request's idempotency key has been seen."""
        key = idempotency_key()
        with self._lock:
            if key in self._keys:
                return
            change()
            if key:
                self._keys.append(key)
