"""The box tries its own parts in turn: the screen, each button, the buzzer and the speaker."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from companion.i18n import msg_as
from firmware.config import Settings
from firmware.devices import ButtonName, fitted_buttons
from firmware.devices.findings import ButtonCheck
from firmware.panel.modes.mode import Host, Overlay
from firmware.panel.playback.scenes import NEVER, Frame
from firmware.panel.screens import pattern

ANSWER_SECONDS = 15.0
ANY_BUTTON = msg_as("oled", "Do you see a frame? Press a button.")
PRESS: dict[ButtonName, str] = {
    "main": msg_as("oled", "Press the big button."),
    "left": msg_as("oled", "Press the left button."),
    "right": msg_as("oled", "Press the right button."),
    "undo": msg_as("oled", "Press Undo."),
}
DID_IT_BEEP = msg_as("oled", "Did you hear a little tune?")
DID_IT_SPEAK = msg_as("oled", "Did you hear it say hello?")
YES_OR_WAIT = msg_as("oled", "For yes, press the big button. For no, wait.")


@dataclass(frozen=True)
class Sounder:
    """A part that only a listener can judge."""

    question: str
    sound: Callable[[], None]
    if_silent: str
    note_heard: Callable[[bool], None] = lambda was_heard: None


class WiringTest(Overlay):
    """Silence counts as no, so that the test ends even if no button works."""

    takes_buttons = True

    def __init__(
        self,
        settings: Settings,
        is_down: Callable[[ButtonName], bool],
        sounders: Callable[[], Sequence[Sounder]],
    ) -> None:
        self._fitted = fitted_buttons(settings.buttons)
        self._check: ButtonCheck | None = None
        self._new_check = partial(ButtonCheck, settings, is_down)
        self._sounders = sounders
        self._steps: list[ButtonName | Sounder] = []
        self.findings: list[str] = []
        self.is_finished = False

    @property
    def patience(self) -> float:
        return ANSWER_SECONDS if self._check else NEVER  # nobody may be there yet

    def pressed(self, box: Host, button: str) -> None:
        if self._check is None:
            self._begin(box, button)
            return
        step = self._steps[0]
        if isinstance(step, Sounder):
            self._judge(box, step, was_heard=button in ("main", "enter"))
        elif button in self._fitted:
            if button != step:
                self.findings.append(self._check.why_swapped(step, button))
            self._go_on(box, self._steps[1:])

    def forget(self, box: Host) -> None:
        assert self._check is not None
        step = self._steps[0]
        if isinstance(step, Sounder):
            self._judge(box, step, was_heard=False)
        else:
            self.findings.append(self._check.why_unheard(step))
            self._go_on(box, self._steps[1:])

    def draw(self, box: Host, now: float) -> Frame:
        if self._check is None:
            return pattern.first_look(ANY_BUTTON), NEVER
        step = self._steps[0]
        if isinstance(step, Sounder):
            return pattern.asking(step.question, YES_OR_WAIT, {}), NEVER
        lamps = {name: name == step for name in self._fitted}
        return pattern.asking(PRESS[step], "", lamps), NEVER

    def _begin(self, box: Host, button: str) -> None:
        """Any other button that is down at this moment is stuck."""
        self._check = check = self._new_check()
        stuck = [name for name in check.stuck if name != button]
        self.findings += map(check.why_stuck, stuck)
        self._go_on(box, [*(name for name in self._fitted if name not in stuck), *self._sounders()])

    def _judge(self, box: Host, sounder: Sounder, was_heard: bool) -> None:
        box.on_the_side(partial(sounder.note_heard, was_heard))
        if not was_heard:
            self.findings.append(sounder.if_silent)
        self._go_on(box, self._steps[1:])

    def _go_on(self, box: Host, steps: list[ButtonName | Sounder]) -> None:
        self._steps = steps
        if not steps:
            self.is_finished = True
            box.close(everything=True)
        elif isinstance(steps[0], Sounder):
            steps[0].sound()
