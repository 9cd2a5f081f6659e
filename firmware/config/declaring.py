"""How a setting is declared. The file, the Settings page and the report all follow from that."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Any, TypeVar

from firmware.config.values import Reader

Value = TypeVar("Value")


@dataclass(frozen=True)
class Card:
    """A group of settings on the Settings page."""

    title: str
    note: str = ""


@dataclass(frozen=True, kw_only=True)
class OnPhone:
    """How the Settings page offers a setting, and how the box asks whether to change it."""

    card: Card
    label: str = ""  # of the list of choices
    choices: Mapping[Any, str] = field(default_factory=dict)
    name_other: Callable[[Any], str] = str  # names a value that is not among the choices
    typed: str = ""  # the label of a field to type the value in
    must_be: str
    question: Callable[[Any], str]  # anyone can read it, so it holds no secret
    questions: Mapping[Any, str] = field(default_factory=dict)  # for values with their own


@dataclass(frozen=True)
class Key:
    """All that is known of one setting, besides its default."""

    read: Reader
    on_phone: OnPhone | None = None
    is_free_text: bool = False  # without quotes, it is still taken letter for letter
    is_private: bool = False  # it could name a person or a place, so no report holds it
    is_secret: bool = False  # it lets its reader in, so it is never shown


def setting(default: Value, read: Reader, **more: Any) -> Value:
    """A field of the settings. `more` is the rest of its `Key`."""
    key = Key(read, **more)
    return field(default=default, repr=not key.is_secret, metadata={"key": key})


def keys_of(section: Any, prefix: str = "") -> dict[str, Key]:
    """Every setting that a dataclass and its sections declare, by dotted name."""
    found = {}
    for one in fields(section):
        if "key" in one.metadata:
            found[prefix + one.name] = one.metadata["key"]
        elif is_dataclass(one.type):
            found |= keys_of(one.type, f"{one.name}.")
    return found
