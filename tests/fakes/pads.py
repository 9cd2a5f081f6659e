"""USB number pads and keyboards, in a folder that stands for /sys/class/input and /dev/input.

Each event device is a named pipe that carries the kernel's own event records, so a test in one
process can type to a daemon in another. tests/kernel/ has the same pads on a real kernel.
"""

import errno
import fcntl
import os
import shutil
import struct
import time
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from unittest import mock

import evdev
from evdev import ecodes

from firmware.devices.keypad import keyboards

_EVENT = struct.Struct("llHHi")  # struct input_event
_WORD_BITS = 8 * struct.calcsize("l")

PAD = {f"KP{key}" for key in (*range(10), "SLASH", "ASTERISK", "MINUS", "PLUS", "ENTER", "DOT")}
PAD |= {"NUMLOCK", "BACKSPACE"}
ARROWS = {"HOME", "UP", "PAGEUP", "LEFT", "RIGHT", "END", "DOWN", "PAGEDOWN", "INSERT", "DELETE"}
EVERY_KEY = PAD | ARROWS | {*"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", "ENTER", "LEFTALT"}


def code(key):
    return ecodes.ecodes[f"KEY_{key}"]


class InputDevice:
    """As much of evdev's class as a reader of keys needs. The grab is a lock on the pipe."""

    def __init__(self, path):
        if Path(f"{path}.denied").exists():
            raise PermissionError(errno.EACCES, "Permission denied", path)
        self.fd = os.open(path, os.O_RDONLY | os.O_NONBLOCK)

    def grab(self):
        try:
            fcntl.flock(self.fd, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise OSError(errno.EBUSY, "Device or resource busy") from None

    def read(self):
        if not (records := os.read(self.fd, 64 * _EVENT.size)):
            raise OSError(errno.ENODEV, "No such device")
        for record in _EVENT.iter_unpack(records):
            yield evdev.InputEvent(*record)

    def close(self):
        os.close(self.fd)


@contextmanager
def fake_input(folder):
    """Has this process find its keyboards in `folder`."""
    with (
        mock.patch.object(keyboards, "SYSFS", Path(folder, "sys-input")),
        mock.patch.object(keyboards, "NODES", Path(folder, "dev-input")),
        mock.patch.object(evdev, "InputDevice", InputDevice),
    ):
        yield


class Usb(ExitStack):
    """The sockets of the Pi whose devices are in `folder`. Leaving it unplugs everything."""

    def __init__(self, folder):
        super().__init__()
        self.folder = Path(folder)
        self._numbers = count()

    def plug(self, name="SEM HID Device", keys=PAD, usb_id="1a2c:0e24", socket=None, denied=False):
        """Devices with one `socket` and `usb_id` are parts of one pad."""
        device = Device(self.folder, next(self._numbers), name, keys, usb_id, socket, denied)
        self.callback(device.unplug)
        return device


class Device:
    """Keys are named as the kernel names them, less KEY_: "KP7", "KPENTER", "BACKSPACE"."""

    def __init__(self, folder, number, name, keys, usb_id, socket, denied):
        self.console = []  # the keys that were pressed while nobody had grabbed it
        self.node = folder / f"dev-input/event{number}"
        self.node.parent.mkdir(exist_ok=True)
        self.denial = self.node.with_suffix(".denied")
        if denied:
            self.denial.touch()
        os.mkfifo(self.node)
        self._pipe = os.open(self.node, os.O_RDWR)
        self._ahead = 0.0
        bits = sum(1 << code(key) for key in keys)
        shifts = reversed(range(0, bits.bit_length(), _WORD_BITS))
        facts = {
            "name": name,
            "phys": f"usb-20980000.usb-1.{socket or number + 1}/input{number}",
            "id/vendor": usb_id[:4],
            "id/product": usb_id[5:],
            "capabilities/key": " ".join(f"{(bits >> at) % 2**_WORD_BITS:x}" for at in shifts),
            f"event{number}/dev": f"13:{64 + number}",
        }
        draft, self._facts = folder / f"input{number}", folder / f"sys-input/input{number}"
        for path, fact in facts.items():
            (draft / path).parent.mkdir(parents=True, exist_ok=True)
            (draft / path).write_text(fact + "\n")
        self._facts.parent.mkdir(exist_ok=True)
        draft.rename(self._facts)

    @property
    def grabbed(self):
        try:
            fcntl.flock(self._pipe, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
        fcntl.flock(self._pipe, fcntl.LOCK_UN)
        return False

    def wait_until_grabbed(self, timeout=20):
        end = time.monotonic() + timeout
        while not self.grabbed:
            if time.monotonic() > end:
                raise TimeoutError("nothing took the pad")
            time.sleep(0.005)
        return self

    def send(self, key, value, *, after=0.1):
        """1 presses, 0 releases and 2 repeats. Returns the time.monotonic() of the sending.

        The event is stamped at least `after` seconds later than the last, with no waiting.
        """
        self._ahead += after
        if not self.grabbed:
            self.console += [key] * (value == 1)
            return time.monotonic()
        scan = (ecodes.EV_MSC, ecodes.MSC_SCAN, 0x70000 + code(key))
        return self._write(scan, (ecodes.EV_KEY, code(key), value), (ecodes.EV_SYN, 0, 0))

    def tap(self, key, *, after=0.1):
        pressed = self.send(key, 1, after=after)
        self.send(key, 0, after=after)
        return pressed

    def overflow(self):
        """Says that events were lost, as the kernel does when its reader falls behind."""
        self._write((ecodes.EV_SYN, ecodes.SYN_DROPPED, 0))

    def unplug(self):
        if self._facts.exists():
            shutil.rmtree(self._facts.rename(self._facts.parents[1] / self._facts.name))
            self.node.unlink()
            os.close(self._pipe)

    def _write(self, *events):
        stamp = divmod(round(self._ahead * 10**6), 10**6)
        sent = time.monotonic()
        os.write(self._pipe, b"".join(_EVENT.pack(*stamp, *event) for event in events))
        return sent
