"""Every setting, declared once. Each attribute is the key of the same name in the file."""

from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Literal, get_args

import platformdirs

from companion.i18n import msg, msg_as
from firmware.boards import AUTO, BOARDS, Bus, ButtonPins, Driver
from firmware.config import values
from firmware.config.declaring import Card, OnPhone, keys_of, setting

PanelMode = Literal["auto", "virtual", "hardware", "none"]
PinFactoryName = Literal["auto", "lgpio", "rpigpio"]

OPEN_THE_HOTSPOT = msg_as("oled", "Hotspot with a table code, and no password?")
CLOSE_THE_HOTSPOT = msg_as("oled", "Hotspot with its password again?")
BOX_CARD = Card(msg("Screen, voice and pad"))
CODE_CARD = Card(
    msg("Table code"), msg("With a code, only phones that have it can play. The others can watch.")
)
HOTSPOT_CARD = Card(msg("Hotspot"), msg("Away from home, the box makes a Wi-Fi of its own."))
_REFERENCE = BOARDS["reference"]


class ConfigError(Exception):
    """The file cannot be used. The message names the key and the cause."""


def _time(seconds: float) -> str:
    if seconds % 60:
        return msg("{seconds} s", seconds=seconds)
    return msg("{minutes} min", minutes=int(seconds // 60))


_WAITS = {0: msg("Never"), **{seconds: _time(seconds) for seconds in (60, 120, 300, 600, 1800)}}
_A_WAIT = msg("a number of seconds, or 0 for never")


@dataclass(frozen=True)
class WebSettings:
    """Where the pages are served, and to whom."""

    host: str = setting("0.0.0.0", values.host, is_private=True)
    port: int = setting(8080, values.whole(0, 65535))
    allowed_hosts: tuple[str, ...] = setting((), values.hosts, is_private=True)
    table_code: bool | str = setting(  # True: the box makes one up
        False,
        values.table_code,
        is_secret=True,
        on_phone=OnPhone(
            card=CODE_CARD,
            label=msg("Code"),
            choices={False: msg("Off"), True: msg("A new one at each start")},
            name_other=lambda code: msg("Your own"),
            typed=msg("Or your own, of 4 to 8 digits"),
            must_be=msg("true, false or a code of 4 to 8 digits"),
            question=lambda code: msg_as("oled", "Use a new table code?"),
            questions={False: msg_as("oled", "Let any phone play, with no code?")},
        ),
    )


@dataclass(frozen=True)
class DisplaySettings:
    """The OLED: its chip, its wires, and when it rests."""

    driver: Driver | Literal["auto"] = setting(AUTO, values.one_of(AUTO, *get_args(Driver)))
    bus: Bus | Literal["auto"] = setting(
        AUTO, values.one_of(AUTO, *get_args(Bus), note=" (the bus number is display.i2c_port)")
    )
    rotation: int = setting(
        _REFERENCE.display.rotation,
        values.one_of(0, 180, note=" degrees (the screens are all landscape)"),
        on_phone=OnPhone(
            card=BOX_CARD,
            label=msg("Turn the screen"),
            choices={0: "0°", 180: "180°"},
            must_be=msg("0 or 180"),
            question=lambda to: msg_as("oled", "Turn the screen to {degrees}°?", degrees=to),
        ),
    )
    i2c_port: int = setting(1, values.whole(0, 99))
    address: int | None = setting(None, values.address)  # None: probe for it
    spi_device: int = setting(_REFERENCE.display.spi_device, values.whole(0, 1))
    dc_pin: int = setting(_REFERENCE.display.dc_pin, values.pin)
    reset_pin: int | None = setting(_REFERENCE.display.reset_pin, values.optional_pin)
    column_offset: int = setting(2, values.whole(0, 4))  # SH1106 only
    dim_after: float = setting(
        120,
        values.seconds,
        on_phone=OnPhone(
            card=BOX_CARD,
            label=msg("Dim it after"),
            choices=_WAITS,
            name_other=_time,
            must_be=_A_WAIT,
            question=lambda wait: msg_as("oled", "Dim the screen after {time}?", time=_time(wait)),
            questions={0: msg_as("oled", "Never dim the screen?")},
        ),
    )
    sleep_after: float = setting(
        600,
        values.seconds,
        on_phone=OnPhone(
            card=BOX_CARD,
            label=msg("Let it sleep after"),
            choices=_WAITS,
            name_other=_time,
            must_be=_A_WAIT,
            question=lambda wait: msg_as(
                "oled", "Let the screen sleep after {time}?", time=_time(wait)
            ),
            questions={0: msg_as("oled", "Never let the screen sleep?")},
        ),
    )


@dataclass(frozen=True)
class ButtonSettings(ButtonPins):
    """The buttons' pins, and the library that reads them."""

    main: int | None = setting(_REFERENCE.buttons.main, values.optional_pin)
    left: int | None = setting(_REFERENCE.buttons.left, values.optional_pin)
    right: int | None = setting(_REFERENCE.buttons.right, values.optional_pin)
    undo: int | None = setting(_REFERENCE.buttons.undo, values.optional_pin)
    pin_factory: PinFactoryName = setting("auto", values.one_of(*get_args(PinFactoryName)))


@dataclass(frozen=True)
class BuzzerSettings:
    """The passive buzzer."""

    pin: int | None = setting(_REFERENCE.buzzer, values.optional_pin)


@dataclass(frozen=True)
class PadSettings:
    """The USB number pad."""

    device: str = setting(  # "none"; or a keyboard to take too, by its USB id or part of its name
        "auto",
        values.device,
        is_free_text=True,
        is_private=True,
        on_phone=OnPhone(
            card=BOX_CARD,
            label=msg("Number pad"),
            choices={"auto": msg("Any number pad"), "none": msg("No pad")},
            must_be=msg("“auto”, “none” or a keyboard's USB id"),
            question=lambda id: msg_as("oled", "Use keyboard {device} as the pad?", device=id),
            questions={
                "auto": msg_as("oled", "Use only real number pads?"),
                "none": msg_as("oled", "Use no number pad?"),
            },
        ),
    )


@dataclass(frozen=True)
class VoiceSettings:
    """The speaker."""

    device: str = setting("auto", values.device, is_free_text=True, is_private=True)
    volume: int = setting(
        3,
        values.volume,
        on_phone=OnPhone(
            card=BOX_CARD,
            label=msg("Volume"),
            choices={0: msg("Off"), **{n: str(n) for n in range(1, values.LOUDEST + 1)}},
            must_be=msg("{lowest} to {highest}", lowest=0, highest=values.LOUDEST),
            question=lambda volume: msg_as("oled", "Set the volume to {number}?", number=volume),
        ),
    )


@dataclass(frozen=True)
class HotspotSettings:
    """The box's own Wi-Fi. It has one only if this has a name."""

    name: str = setting(
        "",
        values.network_name,
        is_free_text=True,
        is_private=True,
        on_phone=OnPhone(
            card=HOTSPOT_CARD,
            typed=msg("Network"),
            must_be=msg("a name of 1 to 32 plain letters, or fewer with accents"),
            question=lambda name: msg_as("oled", "Call the hotspot “{name}”?", name=name),
        ),
    )
    password: str = setting(
        "",
        values.network_password,
        is_free_text=True,
        is_secret=True,
        on_phone=OnPhone(
            card=HOTSPOT_CARD,
            typed=msg("New password"),
            must_be=msg("a password of 8 to 63 characters"),
            question=lambda password: msg_as("oled", "Change the hotspot's password?"),
        ),
    )
    open: bool = setting(  # the table code then guards it, in place of the password
        False,
        values.yes_or_no,
        is_private=True,
        on_phone=OnPhone(
            card=HOTSPOT_CARD,
            label=msg("Guarded by"),
            choices={False: msg("Its password"), True: msg("The table code")},
            must_be=msg("true or false"),
            question=lambda is_open: OPEN_THE_HOTSPOT if is_open else CLOSE_THE_HOTSPOT,
        ),
    )


@dataclass(frozen=True)
class Settings:
    """All the settings of a box."""

    board: str = setting(AUTO, values.one_of(AUTO, *BOARDS))
    panel: PanelMode = setting("auto", values.one_of(*get_args(PanelMode)))
    language: str = setting("en", values.language)  # until the family chooses one
    data_dir: Path = setting(
        platformdirs.user_data_path("spinbox"), values.folder, is_free_text=True, is_private=True
    )
    web: WebSettings = field(default_factory=WebSettings)
    display: DisplaySettings = field(default_factory=DisplaySettings)
    buttons: ButtonSettings = field(default_factory=ButtonSettings)
    buzzer: BuzzerSettings = field(default_factory=BuzzerSettings)
    pad: PadSettings = field(default_factory=PadSettings)
    voice: VoiceSettings = field(default_factory=VoiceSettings)
    hotspot: HotspotSettings = field(default_factory=HotspotSettings)
    source: Path | None = field(default=None, compare=False)  # the file read; not a key


KEYS = keys_of(Settings)
ON_PHONE = {name: key.on_phone for name, key in KEYS.items() if key.on_phone}
# What a phone sets when it finds the right screen. No backup carries them to another box.
SCREEN_KEYS = ("display.bus", "display.driver", "display.column_offset")


def for_board(name: str) -> Settings:
    """The settings of a file that names this board and nothing else."""
    if name == AUTO:
        return Settings()
    board = BOARDS[name]
    return Settings(
        board=name,
        display=DisplaySettings(**asdict(board.display)),
        buttons=ButtonSettings(**asdict(board.buttons)),
        buzzer=BuzzerSettings(board.buzzer),
    )
