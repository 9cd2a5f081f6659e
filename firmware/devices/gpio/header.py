"""The buttons and the buzzer on the Pi's header, or on gpiozero's mock pins."""

from collections.abc import Callable
from contextlib import ExitStack, closing

from firmware.config import Settings
from firmware.devices import Edge, fitted_buttons
from firmware.devices.gpio.button import Button
from firmware.devices.gpio.buzzer import Buzzer
from firmware.devices.gpio.pins import claiming, factory_name, mock_factory, real_pins


class Header:
    """Claims every pin, or none and raises HardwareError."""

    def __init__(self, settings: Settings, on_edge: Callable[[Edge], None], virtual: bool) -> None:
        self.buttons: dict[str, Button] = {}
        self.buzzer: Buzzer | None = None
        with ExitStack() as stack:
            factory = stack.enter_context(
                closing(mock_factory()) if virtual else real_pins(settings.buttons.pin_factory)
            )
            for name, pin in fitted_buttons(settings.buttons).items():
                with claiming(f"buttons.{name}", pin):
                    button = Button(name, pin, factory, on_edge)
                self.buttons[name] = stack.enter_context(closing(button))
            if settings.buzzer.pin is not None:
                with claiming("buzzer.pin", settings.buzzer.pin):
                    buzzer = Buzzer(settings.buzzer.pin, factory)
                self.buzzer = stack.enter_context(closing(buzzer))
            self.close = stack.pop_all().close
        self.backend = factory_name(factory)
