"""Pixel pictures, drawn as text in icons/. A new game adds a file there."""

from functools import cache
from pathlib import Path

from PIL import Image

_PIXELS = bytes.maketrans(b"#.", b"\xff\0")


@cache
def _drawings() -> dict[str, list[str]]:
    files = sorted((Path(__file__).parent / "icons").glob("*.txt"))
    blocks = (block.split() for file in files for block in file.read_text("utf-8").split("\n\n"))
    return {name: rows for name, *rows in blocks}


def has_icon(name: str) -> bool:
    return name in _drawings()


@cache
def icon(name: str, scale: int = 1) -> Image.Image:
    rows = _drawings()[name]
    grey = Image.frombytes(
        "L", (len(rows[0]), len(rows)), "".join(rows).encode().translate(_PIXELS)
    )
    size = (grey.width * scale, grey.height * scale)
    return grey.resize(size, Image.Resampling.NEAREST).convert("1")


@cache
def shrunk(name: str, height: int) -> Image.Image:
    """For the digits and the players' symbols, which are drawn large and used at many sizes."""
    large = icon(name).convert("L")
    size = (round(large.width * height / large.height), height)
    return large.resize(size, Image.Resampling.BOX).convert("1", dither=Image.Dither.NONE)


def symbol(name: str, height: int) -> Image.Image:
    """The smallest sizes are drawn by hand."""
    by_hand = f"symbol-{name}-{height}"
    return icon(by_hand) if has_icon(by_hand) else shrunk(f"symbol-{name}", height)
