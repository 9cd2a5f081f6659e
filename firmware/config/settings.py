"""What can be set, and the defaults. Each attribute is the key of the same name in the file."""

from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Literal

import platformdirs

from firmware.boards import BOARDS, ButtonPins, DisplayWiring

PanelMode = Literal["auto", "virtual", "hardware", "none"]
PinFactoryName = Literal["auto", "lgpio", "rpigpio"]

LOUDEST = 5
_REFERENCE = BOARDS["reference"]


class ConfigError(Exception):
    """The file cannot be used. The message names the key and the cause."""


@dataclass(frozen=True)
class WebSettings:
    host: str = "0.0.0.0"
    port: int = 8080
    allowed_hosts: tuple[str, ...] = ()
    table_code: bool | str = False  # True: a new code at each start


@dataclass(frozen=True)
class DisplaySettings(DisplayWiring):
    i2c_port: int = 1
    address: int | None = None  # None: probe for it
    column_offset: int = 2  # SH1106 only
    dim_after: float = 120  # seconds; 0 is never
    sleep_after: float = 600


@dataclass(frozen=True)
class ButtonSettings(ButtonPins):
    pin_factory: PinFactoryName = "auto"


@dataclass(frozen=True)
class BuzzerSettings:
    pin: int | None = None


@dataclass(frozen=True)
class PadSettings:
    device: str = "auto"  # "none"; or a keyboard to take as well, by its USB id or part of its name


@dataclass(frozen=True)
class VoiceSettings:
    device: str = "auto"  # "none", or an ALSA device
    volume: int = 3  # 0 is off


@dataclass(frozen=True)
class HotspotSettings:
    name: str = ""
    password: str = field(default="", repr=False)
    open: bool = False  # the table code then guards it, in place of the password


@dataclass(frozen=True)
class Settings:
    board: str = _REFERENCE.name
    panel: PanelMode = "auto"
    data_dir: Path = field(default_factory=lambda: platformdirs.user_data_path("spinbox"))
    web: WebSettings = field(default_factory=WebSettings)
    display: DisplaySettings = field(default_factory=DisplaySettings)
    buttons: ButtonSettings = field(
        default_factory=lambda: ButtonSettings(**asdict(_REFERENCE.buttons))
    )
    buzzer: BuzzerSettings = field(default_factory=lambda: BuzzerSettings(_REFERENCE.buzzer))
    hotspot: HotspotSettings = field(default_factory=HotspotSettings)
    source: Path | None = field(default=None, compare=False)  # the file read; not a key
    language: str = "en"  # until the family chooses one on the box or a phone
    pad: PadSettings = field(default_factory=PadSettings)
    voice: VoiceSettings = field(default_factory=VoiceSettings)


def for_board(name: str) -> Settings:
    """The settings of a file that names this board and nothing else."""
    board = BOARDS[name]
    return Settings(
        board=name,
        display=DisplaySettings(**asdict(board.display)),
        buttons=ButtonSettings(**asdict(board.buttons)),
        buzzer=BuzzerSettings(board.buzzer),
    )
