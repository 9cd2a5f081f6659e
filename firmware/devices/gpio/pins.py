"""Choose a gpiozero pin factory explicitly, and put its failures into words."""

import logging
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from gpiozero.pins.mock import MockFactory, MockPWMPin

from companion.i18n import msg
from firmware.boards import pin_label
from firmware.devices import HardwareError, PinBusyError
from firmware.devices.gpio.lgpio_quirks import (
    let_threads_settle,
    scratch_folder,
    start_edge_thread_with_slack,
)

log = logging.getLogger(__name__)

_lock = threading.Lock()
_users: list[Any] = []  # the one real factory, once for each user


@contextmanager
def real_pins(choice: str) -> Iterator[Any]:
    """The process's one real factory: gpiozero's share their pins, and closing one closes all."""
    with _lock:
        factory = _users[0] if _users else build_factory(choice)
        _users.append(factory)
    try:
        yield factory
    finally:
        with _lock:
            _users.pop()
            if not _users:
                factory.close()


def build_factory(choice: str) -> Any:
    if choice == "rpigpio":
        return _rpigpio()
    try:
        return _lgpio()
    except HardwareError as problem:
        if choice == "lgpio":
            raise
        try:
            factory = _rpigpio()
        except HardwareError:
            raise problem from None
        log.warning("Falling back to RPi.GPIO. %s", problem)
        return factory


def uses_rpigpio(factory: Any) -> bool:
    return type(factory).__name__ == "RPiGPIOFactory"  # its module may not be importable


def uses_lgpio(factory: Any) -> bool:
    return not isinstance(factory, MockFactory) and not uses_rpigpio(factory)


def factory_name(factory: Any) -> str:
    if isinstance(factory, MockFactory):
        return "mock pins"
    if uses_rpigpio(factory):
        return "RPi.GPIO"
    return f"lgpio on gpiochip{factory.chip} ({factory.label})"


def _lgpio() -> Any:
    try:
        with scratch_folder():
            from firmware.devices.gpio.gpiochip import HeaderFactory
    except Exception as error:  # the empty lgpio that PyPI has for Python 3.13: AttributeError
        raise HardwareError(
            msg(
                "lgpio cannot be loaded ({error}); run `{command}`, and make "
                "the virtual environment with {option}.",
                error=str(error),
                command="sudo apt install python3-lgpio",
                option="--system-site-packages",
            )
        ) from error
    start_edge_thread_with_slack()
    factory = HeaderFactory()
    let_threads_settle()
    return factory


def _rpigpio() -> Any:
    try:
        with scratch_folder():  # rpi-lgpio imports lgpio
            from gpiozero.pins.rpigpio import RPiGPIOFactory
        start_edge_thread_with_slack()
        factory = RPiGPIOFactory()
    except Exception as error:
        raise HardwareError(
            msg(
                "RPi.GPIO cannot be used ({error}); run `{command}`, or set {setting}.",
                error=str(error),
                command="sudo apt install python3-rpi-lgpio",
                setting='buttons.pin_factory = "auto"',
            )
        ) from error
    let_threads_settle()
    return factory


@contextmanager
def claiming(key: str, pin: int) -> Iterator[None]:
    """Turn whatever a GPIO library raises over this pin into a HardwareError."""
    try:
        yield
    except Exception as error:
        if any(words in str(error) for words in ("busy", "in use", "not allocated")):
            raise PinBusyError(
                msg(
                    "{pin} for {key} is held by another program; stop it (the service: "
                    "`{command}`), or choose another pin.",
                    pin=pin_label(pin),
                    key=key,
                    command="sudo systemctl stop spinbox",
                )
            ) from error
        if "edge detection" in str(error):
            raise HardwareError(
                msg(
                    "The original RPi.GPIO cannot watch {pin} for {key} on this kernel; "
                    "replace it with `{command}`.",
                    pin=pin_label(pin),
                    key=key,
                    command="sudo apt install python3-lgpio python3-rpi-lgpio",
                )
            ) from error
        raise HardwareError(
            msg(
                "{pin} for {key} cannot be set up ({error}); try another pin or {setting}.",
                pin=pin_label(pin),
                key=key,
                error=str(error),
                setting="buttons.pin_factory",
            )
        ) from error


class _ForgetfulPin(MockPWMPin):  # type: ignore[misc]
    """gpiozero's mock pins record every change, which in a daemon is a leak."""

    def clear_states(self) -> None:
        super().clear_states()
        self.states: deque[Any] = deque(maxlen=64)


def mock_factory() -> Any:
    return MockFactory(revision="9000c1", pin_class=_ForgetfulPin)  # a Zero W
