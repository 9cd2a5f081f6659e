"""The keys under which a dataclass's fields are stored, so that a rename cannot change them."""

from collections.abc import Callable, Mapping
from dataclasses import fields
from typing import Any, TypeVar

Stored = TypeVar("Stored", bound=type)

_DECLARED: dict[type, dict[str, str]] = {}


def stored_as(keys: str, **renamed: str) -> Callable[[Stored], Stored]:
    """Lists a dataclass's stored keys, with spaces between them. A released key never changes.

    A field that no longer has its key's name is given as `field="key"`.
    """
    key_of_field = {**{key: key for key in keys.split()}, **renamed}

    def declare(kind: Stored) -> Stored:
        unmatched = key_of_field.keys() ^ set(_field_names(kind))
        if unmatched:
            raise TypeError(
                f"The stored keys and the fields of {kind.__name__} differ in {sorted(unmatched)}. "
                'A new field needs a key, and a renamed one keeps its old key: new_name="old_key".'
            )
        _DECLARED[kind] = key_of_field
        return kind

    return declare


def has_stored_keys(kind: Any) -> bool:
    return isinstance(kind, type) and kind in _DECLARED


def stored_keys(kind: type) -> Mapping[str, str]:
    """Each field's key. A dataclass that declares none is stored under its fields' names."""
    return _DECLARED.get(kind) or {name: name for name in _field_names(kind)}


def _field_names(kind: Any) -> list[str]:
    return [field.name for field in fields(kind)]
