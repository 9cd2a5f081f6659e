"""The doctor's look at the number pad, and at keyboards that might be one."""

import queue
from collections.abc import Callable
from typing import get_args

from firmware.config import Settings
from firmware.devices import Edge, KeyName
from firmware.devices.keypad import keyboards
from firmware.devices.keypad.keyboards import Keyboard
from firmware.devices.keypad.pads import Pads

_NAMES = {
    **{f"key{digit}": f"key {digit}" for digit in range(10)},
    **{f"seat{seat}": f"key {sign} (player {seat + 1})" for seat, sign in enumerate("/*-+")},
    "enter": "key Enter (the big button)",
    "backspace": "key Backspace (Undo)",
    "dot": "key . (the menu)",
}


class PadCheck:
    """`tell` takes a verdict and a sentence."""

    def __init__(
        self, settings: Settings, on_edge: Callable[[Edge], None], tell: Callable[[str, str], None]
    ) -> None:
        self._tell = tell
        self._named = settings.pad.device
        self._told: set[Keyboard] = set()
        self._keys_down: set[str] = set()
        self._faults: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        needed = settings.buttons.main is None
        self._pads = Pads(self._named, on_edge, lambda _, it: self._faults.put(it), needed=needed)
        self.close = self._pads.close
        if self._named == "none":
            tell("note", 'pad.device is "none", so no number pad is looked for.')
            return
        self._faults.put(trouble := self._pads.scan())
        self.look_again()
        if not trouble and not self.found:
            tell("note", "No number pad is plugged in; the box needs none.")
        self._pads.start(trouble)

    @property
    def found(self) -> bool:
        return bool(self._pads.taken)

    def look_again(self) -> None:
        """Tell of whatever has been plugged in, or has gone wrong, since the last look."""
        while not self._faults.empty():
            if fault := self._faults.get():
                self._tell("FAULT", fault)
        plugged = self._pads.plugged.values()
        self._told &= set(plugged)
        for keyboard in plugged:
            if keyboard in self._told or not (keyboard.has_digits or keyboard.is_pad(self._named)):
                continue
            name = f"{keyboard.name} ({keyboard.usb_id})"
            if keyboard in self._pads.taken:
                self._tell("ok", f"Number pad: {name}.")
            elif keyboard not in keyboards.of_pads(plugged, self._named):
                self._tell("note", f"{name} calls itself a whole keyboard, so it is left alone.")
                self._tell("", f'If it is your pad, put device = "{keyboard.usb_id}" under [pad].')
            else:
                continue
            self._told.add(keyboard)

    def note(self, edge: Edge) -> bool:
        """Returns whether any key is down after this edge."""
        if edge.button in get_args(KeyName):
            (self._keys_down.add if edge.down else self._keys_down.discard)(edge.button)
        return bool(self._keys_down)

    @staticmethod
    def name_of(button: str) -> str:
        return _NAMES.get(button, button)
