"""`python -m firmware.card` deals with the files on the card."""

from pathlib import Path

from firmware.card.visit import Visit

Visit(next(filter(Path.is_dir, map(Path, ("/boot/firmware", "/boot"))))).run()
