"""Reads what a page's address asks for."""

import json
from typing import Any

from flask import request

from companion.errors import BadInput
from companion.i18n import msg


def number_asked_for(field: str) -> int | None:
    """The number of a game, or None if it is left out."""
    return _number(field, msg("“{field}” must be the number of a game.", field=field))


def step_asked_for(field: str) -> int | None:
    return _number(field, msg("“{field}” must be the number of a step.", field=field))


def offset_asked_for(field: str) -> int | None:
    return _number(field, msg("“{field}” must be {kind}.", field=field, kind=msg("a whole number")))


def object_asked_for(field: str) -> dict[str, Any]:
    try:
        value = json.loads(request.args.get(field, "{}"))
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise BadInput(msg("“{field}” must be a JSON object.", field=field))
    return value


def _number(field: str, refusal: str) -> int | None:
    if not (text := request.args.get(field)):
        return None
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise BadInput(refusal)
    return int(text)
