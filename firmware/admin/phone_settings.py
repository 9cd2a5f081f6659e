"""The settings that a phone may change: what it is told of them, and how the box names a change."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from operator import attrgetter
from typing import Any

from companion.errors import BadInput, NotAllowed
from companion.i18n import msg
from companion.table.approvals import Approvals
from companion.typed_text import one_line
from firmware.admin.access import NO_PASSWORDS_HERE, Access
from firmware.config.declaring import Card
from firmware.config.overrides import TABLE_CODE, Overrides
from firmware.config.settings import HOTSPOT_CARD, KEYS, ON_PHONE
from firmware.devices.keypad import keyboards

_LONGEST_DEVICE = 40


class PhoneSettings:
    """Shows the settings to a phone, and asks the box for its changes."""

    def __init__(
        self,
        overrides: Overrides,
        access: Access,
        approvals: Approvals,
        end_passes_but: Callable[[str], None],
    ) -> None:
        self._overrides, self._access, self._approvals = overrides, access, approvals
        self._end_passes_but = end_passes_but

    def shown(self) -> dict[str, Any]:
        """Of the table code, only whether there is one."""
        in_force, code = self._overrides.in_force, self._overrides.in_force.web.table_code
        values = {key: attrgetter(key)(in_force) for key in ON_PHONE if key != "hotspot.password"}
        return {
            "settings": values | {"web.table_code": bool(code)},
            "open_network": self._access.is_exposed,
            "no_passwords": NO_PASSWORDS_HERE if self._access.is_exposed else None,
            "own_code": isinstance(code, str),
            "overridden": sorted(self._overrides.values),
        }

    def cards(self) -> dict[Card, list[dict[str, Any]]]:
        """The Settings page's form: each card, with its fields."""
        cards: dict[Card, list[dict[str, Any]]] = {}
        for key, offer in ON_PHONE.items():
            cards.setdefault(offer.card, []).append(self._field(key))
        if not self._overrides.in_force.hotspot.name:
            del cards[HOTSPOT_CARD]
        return cards

    def _field(self, key: str) -> dict[str, Any]:
        offer, value = ON_PHONE[key], attrgetter(key)(self._overrides.in_force)
        choices = {**offer.choices, **(_keyboards() if key == "pad.device" else {})}
        is_listed = value in choices or not choices
        return {
            "key": key,
            "offer": offer,
            "choices": choices,
            "chosen": value if value in choices else None,
            "other": "" if is_listed else offer.name_other(value),
            "text": "" if KEYS[key].is_secret else value,
            "is_overridden": key in self._overrides.values,
        }

    def propose(self, phone: str, asked: Mapping[str, object]) -> None:
        """None goes back to the file's value."""
        if not asked or not asked.keys() <= set(ON_PHONE):
            raise BadInput(msg("A phone can set only: {keys}.", keys=", ".join(ON_PHONE)))
        if asked.get("hotspot.password") and self._access.is_exposed:
            raise NotAllowed(NO_PASSWORDS_HERE)
        changes = {key: _checked(key, value) for key, value in asked.items()}
        in_the_file = self._overrides.from_file
        lines = [
            question_for(key, attrgetter(key)(in_the_file) if value is None else value)
            for key, value in changes.items()
        ]
        self._approvals.make(phone, lines, partial(self.make, phone, changes))

    def make(self, phone: str, changes: Mapping[str, object]) -> None:
        """A change of the table code ends the pass of every phone but the one that asked."""
        if TABLE_CODE in changes:
            self._access.draw_again()
        self._overrides.change(changes)
        if TABLE_CODE in changes:
            self._end_passes_but(phone)


def _checked(key: str, value: object) -> object:
    if value is None:
        return None
    is_too_long = key == "pad.device" and len(str(value)) > _LONGEST_DEVICE
    if isinstance(value, str | int | float) and one_line(str(value)) and not is_too_long:
        with suppress(ValueError):
            return KEYS[key].read(value)
    raise BadInput(msg("“{field}” must be {kind}.", field=key, kind=ON_PHONE[key].must_be))


def question_for(key: str, value: Any) -> str:
    """What the box asks before it takes this value."""
    offer = ON_PHONE[key]
    return offer.questions.get(value) or offer.question(value)


def _keyboards() -> dict[str, str]:
    """Each that could be the pad, by its USB id."""
    found = (one for one in keyboards.keyboards().values() if one.has_digits)
    return {one.usb_id: msg("This keyboard: {name}", name=one.name) for one in found}
