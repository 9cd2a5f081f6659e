"""What a mend or a loss has to tell. It is stored as facts, and worded when it is shown."""

from collections.abc import Mapping
from typing import Any

from companion.i18n import msg, msg_count

Report = Mapping[str, Any]
MISSING: Report = {"missing": True}


def mended(kept: int, harmed: int, folder: str, untold: Report | None) -> Report:
    """A second mend must not hide a loss that the first has yet to tell."""
    earlier = untold.get("harmed", 0) if untold else 0
    return {"kept": kept, "harmed": max(harmed, earlier), "folder": folder}


def worded(report: Report | None) -> str:
    if not report:
        return ""
    if report.get("missing"):
        return msg("The file of stored games is missing, so Spinbox has started afresh.")
    games = msg_count("{count} game", "{count} games", report["kept"])
    if not report["harmed"]:
        return msg(
            "Storage was damaged. Spinbox kept {games}. Check scores and rules. "
            "Old files: {folder}.",
            games=games,
            folder=report["folder"],
        )
    return msg_count(
        "Storage was damaged. Spinbox kept {games}; {count} may have lost steps. "
        "Check scores and rules. Old files: {folder}.",
        "Storage was damaged. Spinbox kept {games}; {count} may have lost steps. "
        "Check scores and rules. Old files: {folder}.",
        report["harmed"],
        games=games,
        folder=report["folder"],
    )
