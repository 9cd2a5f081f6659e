"""What became of the files on the card. The daemon shows it, and a note on the card keeps it."""

import json
import pkgutil
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from companion.files import replace_whole
from companion.i18n import msg

FOR_THE_DAEMON = Path("/run/spinbox-card/news.json")
NOTE = "spinbox-note.txt"


class News(NamedTuple):
    """One of the `sentences`, and what fills its gap."""

    name: str
    detail: str = ""


def sentences(detail: str) -> dict[str, str]:
    return {
        "installing": msg(
            "Spinbox {version} is being installed. Please leave the box on. "
            "If it is switched off, it goes on at the next start.",
            version=detail,
        ),
        "installed": msg("Spinbox {version} is installed.", version=detail),
        "offline": msg(
            "The box needs the internet to install Spinbox, and could not reach it. "
            "It will try again. You can name a Wi-Fi in spinbox.txt on the card."
        ),
        "failed": msg("Spinbox could not be installed. The box tries again at its next start."),
        "undone": msg("The update failed, and was undone. The note on the card has the cause."),
        "broken": msg("{file} is not a whole copy of Spinbox. Download it again.", file=detail),
        "older": msg("{file} is older than this box's Spinbox, and was not used.", file=detail),
        "taken": msg("The box has taken the settings in spinbox.txt."),
        "not-taken": msg(
            "The settings in spinbox.txt do not fit this box. The note on the card has the cause."
        ),
        "not-text": msg("spinbox.txt was not used. Save it as plain text, in UTF-8."),
        "too-long": msg("spinbox.txt was not used. It may hold {size} KB at most.", size=detail),
        "line": msg(
            "spinbox.txt was not used. Line {number} must be a setting and its value, such as "
            "language = en. The settings are language, board, display, wifi and password, "
            "once each.",
            number=detail,
        ),
        "choice": msg("spinbox.txt was not used. Choose one of these: {choices}.", choices=detail),
        "name": msg(
            "spinbox.txt was not used. It needs a wifi line, with a name of 1 to 32 letters."
        ),
        "password": msg("spinbox.txt was not used. A Wi-Fi password has 8 to 63 characters."),
    }


@cache
def ready_made() -> dict[str, Any]:
    """`python -m docs.tools.card_words` writes it."""
    made: dict[str, Any] = json.loads(pkgutil.get_data("firmware.card", "words.json") or b"")
    return made


def tell(card: Path, news: Sequence[News], cause: str = "") -> None:
    """The note is in every language, since its reader may never have chosen one."""
    with suppress(OSError):
        replace_whole(FOR_THE_DAEMON, json.dumps(news).encode(), 0o644)
    paragraphs = [
        "\n".join(words[one.name].replace("{detail}", one.detail) for one in news)
        for words in ready_made()["news"].values()
    ]
    text = "\n\n".join([*paragraphs, cause]).strip() + "\n"
    data = text.replace("\n", "\r\n").encode("utf-8-sig", "replace")  # as any Notepad reads it
    with suppress(OSError):  # a full card
        replace_whole(card / NOTE, data, 0o644)
