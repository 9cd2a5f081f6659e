"""The sound cards: which one to use, and its mixer."""

import subprocess
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

SOUND_CARDS = Path("/sys/class/sound")
_THE_JACK = ("headphones", "alsa")  # the ids of the Pi's own, on newer and older kernels
_CONTROLS = ("PCM", "Master", "Speaker", "Headphone", "Digital")


@dataclass(frozen=True)
class Card:
    """Where the sound goes."""

    device: str  # for ALSA
    id: str = ""
    number: str = ""
    was_added: bool = False  # by the owner, so there is surely a speaker on it


NO_CARD = Card("default", "default")  # ALSA may still have somewhere to play


def find_card(named: str = "auto") -> Card | None:
    """One that the owner added comes before the jack, which may be empty. HDMI never counts."""
    if named != "auto":
        return None if named == "none" else Card(named, named, was_added=True)
    folders, cards = sorted(SOUND_CARDS.glob("card[0-9]*")), []
    for folder in folders:
        with suppress(OSError):  # unplugged this instant
            id, number = (folder / "id").read_text().strip(), folder.name.removeprefix("card")
            if any(folder.glob("pcmC*p")) and "hdmi" not in id.lower():
                is_usb = "/usb" in str(folder.resolve())
                card = Card(f"plughw:{number}", id, number, is_usb or id.lower() not in _THE_JACK)
                cards.append((not card.was_added, not is_usb, card))
    if not folders:
        return NO_CARD
    return min(cards, key=lambda found: found[:2])[2] if cards else None


def turn_up(card: Card) -> None:
    """A Pi's mixer starts at about -20 dB. Its jack clips above 0 dB; others are safe at full."""
    if not card.number:
        return
    level = "100%" if card.was_added else "0dB"
    orders = "".join(f"sset {name} playback {level} unmute\n" for name in _CONTROLS)
    with suppress(OSError, subprocess.TimeoutExpired):  # it skips a control that the card lacks
        command = ["amixer", "--quiet", "--card", card.number, "--stdin"]
        subprocess.run(command, input=orders, text=True, capture_output=True, timeout=5)
