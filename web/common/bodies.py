"""Reads a request's JSON at the edge, so that the rest sees only the right types."""

import json
from collections.abc import Callable
from dataclasses import fields, make_dataclass
from functools import lru_cache
from inspect import signature
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin

from cattrs import ClassValidationError, Converter, ForbiddenExtraKeysError
from flask import request

from companion.errors import BadInput
from companion.i18n import msg

MOST_BYTES = 16 * 1024
Result = TypeVar("Result")

_KINDS: dict[Any, str] = {
    str: msg("text"),
    int: msg("a whole number"),
    bool: msg("true or false"),
    list: msg("a list"),
    dict: msg("an object"),
}


def _exactly(value: Any, kind: Any) -> Any:
    """cattrs would convert, and take true for the number 1 or a word for a list of letters."""
    if type(value) is not (get_origin(kind) or kind):
        raise TypeError
    if isinstance(value, list):
        return [_converter.structure(item, get_args(kind)[0]) for item in value]
    if isinstance(value, dict):
        return {key: _converter.structure(item, get_args(kind)[1]) for key, item in value.items()}
    return value


_converter = Converter(forbid_extra_keys=True)
_converter.register_structure_hook_func(lambda kind: get_origin(kind) in _KINDS, _exactly)
for _plain in (str, int, bool):
    _converter.register_structure_hook(_plain, _exactly)


def call_with_body(change: Callable[..., Result]) -> Result:
    """Calls a function with the body's fields, which its parameters describe.

    A field that is null counts as left out.
    """
    try:
        sent = json.loads(request.get_data())
    except (ValueError, RecursionError):
        raise BadInput(msg("The request is not valid JSON.")) from None
    if not isinstance(sent, dict):
        raise BadInput(msg("The request must be a JSON object."))
    body = _body_of(change)
    types = {field.name: field.type for field in fields(body)}
    sent = {name: value for name, value in sent.items() if value is not None or name not in types}
    try:
        checked = _converter.structure(sent, body)
    except ClassValidationError as faults:
        raise BadInput(_in_words(faults, types, sent)) from None
    return change(**vars(checked))


def check_one_of(**fields: object) -> None:
    """Refuses a request unless exactly one of these fields was sent."""
    if sum(value is not None for value in fields.values()) != 1:
        allowed = ", ".join(fields)
        raise BadInput(msg("The request needs exactly one of: {fields}.", fields=allowed))


@lru_cache(maxsize=128)
def _body_of(change: Callable[..., object]) -> Any:
    described: list[Any] = []
    for one in signature(change).parameters.values():
        default = () if one.default is one.empty else (one.default,)
        described.append((one.name, one.annotation, *default))
    return make_dataclass("Body", described, repr=False, eq=False)


def _in_words(faults: ClassValidationError, types: dict[str, Any], sent: dict[str, Any]) -> str:
    of_fields, others = faults.group_exceptions()
    if any(isinstance(fault, ForbiddenExtraKeysError) for fault in others):
        allowed = ", ".join(types) or msg("nothing")
        return msg("The request may hold only: {fields}.", fields=allowed)
    field = of_fields[0][1].name
    wanted = types[field]
    if isinstance(wanted, UnionType):
        wanted = next(one for one in get_args(wanted) if one is not NoneType)
    outer = get_origin(wanted) or wanted
    if field not in sent:
        return msg("The request needs “{field}”, which is {kind}.", field=field, kind=_KINDS[outer])
    if type(sent[field]) is not outer:
        return msg("“{field}” must be {kind}.", field=field, kind=_KINDS[outer])
    entry = get_args(wanted)[-1]
    each = _KINDS[get_args(entry)[0] if isinstance(entry, UnionType) else entry]
    return msg("Each entry of “{field}” must be {kind}.", field=field, kind=each)
