"""Reads a request's JSON at the edge, so that the rest sees only the right types."""

import json
import threading
from collections import deque
from collections.abc import Callable
from typing import Any, TypeVar

from flask import request

from companion.errors import BadInput
from companion.words import say

MOST_BYTES = 16 * 1024
LONGEST_KEY = 255
_KEYS_IN_MEMORY = 256
Value = TypeVar("Value")

_ONE = {
    str: say("text"),
    int: say("a whole number"),
    bool: say("true or false"),
    list: say("a list"),
    dict: say("an object"),
}


class Body:
    """A field that is null counts as left out."""

    def __init__(self, *fields: str) -> None:
        try:
            self._sent = json.loads(request.get_data())
        except (ValueError, RecursionError):
            raise BadInput(say("The request is not valid JSON.")) from None
        if not isinstance(self._sent, dict):
            raise BadInput(say("The request must be a JSON object."))
        if not self._sent.keys() <= set(fields):
            allowed = ", ".join(fields) or say("nothing")
            raise BadInput(say("The request may hold only: {fields}.", fields=allowed))

    def optional(self, field: str, kind: type[Value], of: type | None = None) -> Value | None:
        """`of` is the type of a list's items or an object's values."""
        value: Any = self._sent.get(field)
        if value is None:
            return None
        # Exact types, or true would pass for the number 1.
        if type(value) is not kind:
            raise BadInput(say("“{field}” must be {kind}.", field=field, kind=_ONE[kind]))
        items: Any = value.values() if isinstance(value, dict) else value
        if of and any(type(item) is not of for item in items):
            raise BadInput(
                say("Each entry of “{field}” must be {kind}.", field=field, kind=_ONE[of])
            )
        return value

    def required(self, field: str, kind: type[Value], of: type | None = None) -> Value:
        value = self.optional(field, kind, of)
        if value is None:
            raise BadInput(
                say("The request needs “{field}”, which is {kind}.", field=field, kind=_ONE[kind])
            )
        return value

    def one_of(self, *fields: str) -> str:
        """Which of these was sent."""
        sent = [field for field in fields if self._sent.get(field) is not None]
        if len(sent) != 1:
            allowed = ", ".join(fields)
            raise BadInput(say("The request needs exactly one of: {fields}.", fields=allowed))
        return sent[0]

    @property
    def revision(self) -> int:
        return self.required("revision", int)


def idempotency_key() -> str:
    """Empty if none was sent."""
    key: str = request.environ.get("HTTP_IDEMPOTENCY_KEY", "")
    if len(key) > LONGEST_KEY:
        raise BadInput(
            say("An Idempotency-Key can have up to {most} characters.", most=LONGEST_KEY)
        )
    return key


class OnceEach:
    """For changes that store nothing, and must not wait for the table's lock."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._keys: deque[str] = deque(maxlen=_KEYS_IN_MEMORY)

    def run(self, change: Callable[[], object]) -> None:
        """Unless this request's idempotency key has been seen."""
        key = idempotency_key()
        with self._lock:
            if key not in self._keys:
                change()
                self._keys.extend([key] if key else [])
