"""Makes firmware/card/words.json: all that the first boot needs of polib, Pillow and luma."""

import json
from base64 import b64encode
from pathlib import Path
from typing import get_args

from companion.i18n import languages, translate
from firmware import card
from firmware.boards import Driver
from firmware.card.news import sentences
from firmware.devices.display.chip import setup_commands
from firmware.devices.display.frames import pack
from firmware.panel.draw.language import in_language
from firmware.panel.screens.notices import while_installing

FILE = Path(card.__file__).with_name("words.json")
PAGE_BY_PAGE = (0x20, 0x02)  # the only way that an SH1106 takes pixels, and so used for all


def text() -> str:
    made = {
        "languages": dict(languages()),
        "news": {code: _news(code) for code in languages()},
        "screens": {code: _screens(code) for code in languages()},
        "setups": {
            driver: [*setup_commands(driver), *(() if driver == "sh1106" else PAGE_BY_PAGE)]
            for driver in get_args(Driver)
        },
    }
    return json.dumps(made, ensure_ascii=False, indent=1) + "\n"


def _news(language: str) -> dict[str, str]:
    return {name: translate(said, language) for name, said in sentences("{detail}").items()}


def _screens(language: str) -> dict[str, str]:
    with in_language(language):
        screens = while_installing()
    return {name: b64encode(b"".join(pack(one, 0))).decode() for name, one in screens.items()}


if __name__ == "__main__":
    FILE.write_text(text(), "utf-8")
