"""Idempotency keys, by which a change that is sent twice is made once."""

import threading
from collections.abc import Callable
from typing import Any, TypeVar, cast

from flask import request

from companion.errors import BadInput
from companion.i18n import msg

LONGEST_KEY = 255
_KEYS_IN_MEMORY = 256

Result = TypeVar("Result")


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
        self._results: dict[str, Any] = {}

    def run(self, change: Callable[[], Result]) -> Result:
        """Makes the change. If this request's idempotency key has been seen, gives that result."""
        key = idempotency_key()
        with self._lock:
            if key in self._results:
                return cast(Result, self._results[key])
            result = change()
            if key:
                self._results[key] = result
            if len(self._results) > _KEYS_IN_MEMORY:
                del self._results[next(iter(self._results))]
            return result
