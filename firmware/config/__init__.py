"""The settings of the box, read from one TOML file."""

from firmware.config.loading import SYSTEM_FILE, default_file, load
from firmware.config.printing import describe
from firmware.config.settings import (
    ButtonSettings,
    BuzzerSettings,
    ConfigError,
    DisplaySettings,
    HotspotSettings,
    PadSettings,
    PanelMode,
    Settings,
    VoiceSettings,
    WebSettings,
    for_board,
)

__all__ = [
    "SYSTEM_FILE",
    "ButtonSettings",
    "BuzzerSettings",
    "ConfigError",
    "DisplaySettings",
    "HotspotSettings",
    "PadSettings",
    "PanelMode",
    "Settings",
    "VoiceSettings",
    "WebSettings",
    "default_file",
    "describe",
    "for_board",
    "load",
]
