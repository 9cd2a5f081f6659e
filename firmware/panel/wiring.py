"""Starts the wiring test, and tells the OLED and the phones what it found."""

from contextlib import suppress
from functools import partial

from companion.audio.speech import HELLO, aloud
from companion.i18n import msg, msg_as, one_after_another
from companion.model.snapshot import Notice
from firmware.config import VoiceSettings
from firmware.config.overrides import Overrides
from firmware.devices import findings
from firmware.devices.audio.cards import NO_CARD
from firmware.devices.audio.speaker import AlsaSpeaker
from firmware.devices.controls import Controls
from firmware.devices.display.oled import Display
from firmware.panel.controller import Controller
from firmware.panel.modes.wiring_test import DID_IT_BEEP, DID_IT_SPEAK, Sounder, WiringTest

WIRING = msg_as("oled", "Wiring")
TEST_THE_WIRING = msg_as("oled", "Test the wiring")
FIRST_START = "test-the-wiring"  # the installer leaves this file beside the games of a new box
_UNDER_WAY = msg(
    "The box is testing its wiring, so do what its screen says. "
    "If you cannot read it, find the right screen under Settings."
)
_ALL_IS_WELL = msg("Everything works. Have fun!")


class Wiring:
    """The real parts of one box, and their test."""

    def __init__(
        self, overrides: Overrides, oled: Display, controls: Controls, speaker: AlsaSpeaker
    ) -> None:
        self._overrides, self._oled = overrides, oled
        self._controls, self._speaker = controls, speaker
        self._first_start = overrides.in_force.data_dir / FIRST_START
        self._test: WiringTest | None = None
        self._is_wanted = self._first_start.exists()

    def ask_for_a_test(self) -> None:
        """From any thread."""
        self._is_wanted = True

    def follow(self, box: Controller) -> bool:
        """On the panel's thread. Returns whether the screen has changed."""
        if self._test and self._test not in box.opened:
            self._end(box, self._test)
        if not self._is_wanted:
            return False
        self._is_wanted = False
        self._test = WiringTest(
            self._overrides.in_force, self._controls.is_down, partial(self._sounders, box)
        )
        box.close(everything=True)
        box.open(self._test)
        self._tell(box, [_UNDER_WAY, *self._what_nobody_could_press_for()])
        return True

    def _what_nobody_could_press_for(self) -> list[str]:
        """With a dark screen, or a lone button that is dead, the test never gets under way."""
        settings, told = self._overrides.in_force, []
        if self._oled.bus == "spi":
            told.append(findings.dark_spi_screen(settings))
        if self._controls.names == {"main"}:
            wire = findings.ButtonCheck(settings, self._controls.is_down).wire("main")
            told.append(msg("If nothing happens, check {button}.", button=wire))
        return told

    def _sounders(self, box: Controller) -> list[Sounder]:
        settings, sounders = self._overrides.in_force, []
        if (pin := settings.buzzer.pin) is not None:
            tune = partial(self._controls.play, "good")
            sounders.append(Sounder(DID_IT_BEEP, tune, findings.silent_buzzer(pin)))
        if self._has_a_speaker:
            volume = settings.voice.volume or VoiceSettings().volume
            hello = partial(self._speaker.say, aloud([HELLO], box.language), box.language, volume)
            note_heard = self._speaker.note_heard
            sounders.append(Sounder(DID_IT_SPEAK, hello, findings.SILENT_SPEAKER, note_heard))
        return sounders

    @property
    def _has_a_speaker(self) -> bool:
        return self._speaker.card not in (None, NO_CARD)

    def _end(self, box: Controller, test: WiringTest) -> None:
        """A game that a phone starts ends the test too, with nothing to tell."""
        self._test = None
        found = test.findings + ([] if self._has_a_speaker else [findings.NO_SPEAKER])
        self._tell(box, (found or [_ALL_IS_WELL]) if test.is_finished else [])
        box.on_the_side(self._forget_the_first_start)

    def _forget_the_first_start(self) -> None:
        with suppress(OSError):
            self._first_start.unlink()

    def _tell(self, box: Controller, sentences: list[str]) -> None:
        notice = Notice(WIRING, one_after_another(sentences), True) if sentences else None
        box.on_the_side(partial(box.table.announce, "wiring", notice))
