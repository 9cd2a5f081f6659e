"""What a Wi-Fi network may be called, and what its password may be."""

import re

# Control characters, and halves of a character.
_UNFIT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def check_network(name: str, password: str) -> str:
    """Which of the two no network can have: "name", "password", or "" if both will do."""
    if _UNFIT.search(name) or not 1 <= len(name.encode()) <= 32:
        return "name"
    if not password or re.fullmatch("[0-9a-fA-F]{64}", password):
        return ""
    return "password" if _UNFIT.search(password) or not 8 <= len(password.encode()) <= 63 else ""
