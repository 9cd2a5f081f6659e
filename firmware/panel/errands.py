"""Work that may have to wait for the disk, and so is kept off the thread that draws."""

from collections.abc import Callable
from dataclasses import dataclass

from companion.errors import SpinboxError
from companion.table.author import authored_by
from firmware.devices import HardwareError
from firmware.panel.draw.language import in_language
from firmware.panel.input.gate import BOX


@dataclass
class Errand:
    job: Callable[[], object]
    language: str
    then: Callable[["Errand", float], None]  # back on the panel's thread, with the time
    result: object = None
    refusal: str = ""
    _bug: Exception | None = None

    def run(self) -> None:
        """On any thread."""
        try:
            with in_language(self.language), authored_by(BOX):
                self.result = self.job()
        except (SpinboxError, HardwareError) as refusal:
            self.refusal = refusal.message
        except Exception as bug:
            self._bug = bug

    def raise_if_a_bug(self) -> None:
        if self._bug:
            raise self._bug
