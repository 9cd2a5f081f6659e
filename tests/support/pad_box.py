"""A listener to number pads, for the fake ones and for those on a real kernel."""

import queue
from dataclasses import replace

from companion.i18n import Message
from firmware.config import PadSettings, for_board
from firmware.devices.controls import Controls

KEYS = {f"KP{digit}": f"key{digit}" for digit in range(10)} | {
    "KPSLASH": "seat0",
    "KPASTERISK": "seat1",
    "KPMINUS": "seat2",
    "KPPLUS": "seat3",
    "KPENTER": "enter",
    "BACKSPACE": "backspace",
    "KPDOT": "dot",
}


class PadBox:
    """The controls of a box with no buttons, and all that they say."""

    def __init__(self, device="auto", patience=20):
        self._patience = patience
        self.edges, self.faults = queue.SimpleQueue(), queue.SimpleQueue()
        settings = replace(for_board("pad-only"), pad=PadSettings(device))
        self.controls = Controls(
            settings, self.edges.put, virtual=False, on_fault=lambda *told: self.faults.put(told)
        )

    def close(self):
        self.controls.close()

    def edge(self):
        edge = self.edges.get(timeout=self._patience)
        return edge.button, edge.down

    def fault(self):
        source, sentence = self.faults.get(timeout=self._patience)
        assert source == "pad"
        assert sentence is None or isinstance(sentence, Message)
        return sentence

    def strokes(self, pad):
        """The keys that have gone down and up again, in order. Enter marks the end of them."""
        pad.tap("KPENTER")
        edges = list(iter(self.edge, ("enter", True)))
        assert self.edge() == ("enter", False)
        names = [name for name, down in edges if down]
        assert edges == [(name, down) for name in names for down in (True, False)]
        return names
