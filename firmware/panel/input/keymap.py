"""What each button and key means, and which answer lies on which key of the number pad."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from companion.games.view import PAD_DIGITS, Choice, Prompt
from firmware.devices import KeyName

Action = Literal["go", "next", "previous", "back", "menu", "digit", "seat", "insist", "scores"]

DIGITS: tuple[KeyName, ...] = (
    "key0", "key1", "key2", "key3", "key4", "key5", "key6", "key7", "key8", "key9",
)  # fmt: skip
SEAT_KEYS: tuple[KeyName, ...] = ("seat0", "seat1", "seat2", "seat3")
GRID: tuple[KeyName, ...] = tuple(DIGITS[digit] for digit in PAD_DIGITS)
# What is printed on each key that can stand for an answer.
CAPS: Mapping[KeyName, str] = dict(zip((*DIGITS, *SEAT_KEYS), "0123456789/*-+", strict=True))

BIG_BUTTONS = ("main", "enter")
UNDO_BUTTONS = ("undo", "backspace")
_TAPS: Mapping[str, Action] = {
    **dict.fromkeys(BIG_BUTTONS, "go"),
    **dict.fromkeys(UNDO_BUTTONS, "back"),
    "left": "previous",
    "right": "next",
    "dot": "menu",
}
# In a list, the digits are the arrows that are printed on them.
_ARROWS: Mapping[str, Action] = {
    "key8": "previous",
    "key4": "previous",
    "key2": "next",
    "key6": "next",
    "key5": "go",
}


@dataclass(frozen=True)
class Press:
    action: Action
    at: float
    number: int = 0  # the digit, or the seat


def press_for(button: str, kind: str, at: float, in_a_list: bool) -> Press:
    """The meaning of a tap, a hold or a long hold. A lone button asks the mode instead."""
    if kind == "long":
        return Press("insist", at)
    if kind == "hold":
        return Press("menu", at)
    if action := _TAPS.get(button) or (_ARROWS.get(button) if in_a_list else None):
        return Press(action, at)
    if button in SEAT_KEYS:
        return Press("seat", at, SEAT_KEYS.index(button))
    return Press("digit", at, DIGITS.index(button))


def keys_for(prompt: Prompt) -> Mapping[KeyName, tuple[Choice, ...]]:
    """Choices that share a key differ by seat, and a player's key then says which is meant.

    A game that names no keys gets them by each choice's place, or else in reading order.
    Numbers above 9 have no key of their own: they are typed.
    """
    keys: dict[KeyName, tuple[Choice, ...]] = {"enter": (prompt.usual,)} if prompt.usual else {}
    homeless = []
    for choice in prompt.choices:
        if key := _own_key(choice, prompt):
            keys[key] = (*keys.get(key, ()), choice)
        elif choice.id != prompt.obvious and choice.number is None:
            homeless.append(choice)
    for choice in sorted(homeless, key=lambda choice: choice.place is None):
        in_place = GRID[choice.place :][:1] if choice.place is not None else ()
        if free := [key for key in (*in_place, *GRID, DIGITS[0]) if key not in keys]:
            keys[free[0]] = (choice,)
    return keys


def _own_key(choice: Choice, prompt: Prompt) -> KeyName | None:
    if choice.key is not None:
        return DIGITS[choice.key]
    if choice.number is not None:
        return DIGITS[choice.number] if choice.number < len(DIGITS) else None
    # Where a tap of the big button answers, the players' keys say whose turn it is.
    if choice.seat is not None and prompt.obvious is None:
        only_one = sum(other.seat == choice.seat for other in prompt.choices) == 1
        return SEAT_KEYS[choice.seat] if only_one and choice.seat < len(SEAT_KEYS) else None
    return None
