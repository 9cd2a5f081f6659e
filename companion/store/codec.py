"""Turns what is stored into JSON's types and back.

A field at its default is left out, and one that is missing takes its default: so a default, once
released, never changes. A field that this Spinbox does not know is ignored.
"""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar, get_args, get_origin

from cattrs import Converter
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override
from cattrs.strategies import configure_union_passthrough

from companion.i18n.messages import Message, Spelt, Value, message
from companion.stored_keys import has_stored_keys, stored_keys

Stored = TypeVar("Stored")


def _dump_text(text: Value) -> Any:
    """A message is [id, values, plural, context], less an empty tail; a seat is [text]."""
    if not isinstance(text, Message):
        return [str(text)] if isinstance(text, Spelt) else text
    saved = [text.id, {name: _dump_text(value) for name, value in text.values.items()}]
    if text.context:
        return [*saved, text.plural, text.context]
    return [*saved, text.plural] if text.plural else saved


def _load_text(saved: Any, _type: object = None) -> Any:
    if not isinstance(saved, list):
        return saved
    if len(saved) == 1:
        return Spelt(saved[0])
    id, values, *rest = saved
    return message(id, {name: _load_text(value) for name, value in values.items()}, *rest)


_converter = Converter(omit_if_default=True, detailed_validation=False)
configure_union_passthrough(str | int | bool, _converter)
_converter.register_unstructure_hook(str, _dump_text)
_converter.register_structure_hook(str, _load_text)
_converter.register_unstructure_hook(str | None, _dump_text)
_converter.register_structure_hook(str | None, _load_text)
# A game's state is plain already, and is the bulk of each step.
_converter.register_unstructure_hook_func(lambda kind: kind == Mapping[str, Any], dict)
_converter.register_structure_hook_func(lambda kind: kind == Mapping[str, Any], lambda v, _: v)


def _is_keyed_by_text(kind: Any) -> bool:
    arguments = get_args(kind)
    return get_origin(kind) in (dict, Mapping) and arguments[0] is str and arguments[1] is not Any


@_converter.register_unstructure_hook_factory(_is_keyed_by_text)
def _keys_as_plain_text(kind: Any, converter: Converter) -> Callable[[Any], Any]:
    """JSON has no other keys, so a message that is used as one is stored as its English."""
    dump_value = converter.get_unstructure_hook(get_args(kind)[1])
    return lambda mapping: {str(key): dump_value(value) for key, value in mapping.items()}


@_converter.register_unstructure_hook_factory(has_stored_keys)
def _dump_by_keys(kind: Any, converter: Converter) -> Callable[[Any], Any]:
    return make_dict_unstructure_fn(kind, converter, _cattrs_omit_if_default=True, **_keys(kind))


@_converter.register_structure_hook_factory(has_stored_keys)
def _load_by_keys(kind: Any, converter: Converter) -> Callable[[Any, Any], Any]:
    return make_dict_structure_fn(kind, converter, **_keys(kind))


def _keys(kind: type) -> dict[str, Any]:
    return {field: override(rename=key) for field, key in stored_keys(kind).items()}


def prepare(*kinds: Any) -> None:
    """cattrs writes the code for each kind when it first meets it, which is slow on a Zero."""
    for kind in kinds:
        _converter.get_unstructure_hook(kind)


def dump(stored: object) -> Any:
    return _converter.unstructure(stored)


def load(saved: Any, kind: type[Stored]) -> Stored:
    return _converter.structure(saved, kind)
