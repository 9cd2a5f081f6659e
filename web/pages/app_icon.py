"""The icon for a home screen: the wheel, small enough to survive a round mask."""

import io
from functools import cache

from PIL import Image, ImageDraw

GROUND, INK = "#4b3bb0", "#262338"
SECTORS = ("#ffd95a", "#ff9d5c", "#ff9fc6", "#c3b4ff", "#7cc7ff", "#8edb8a")
_ARROW = ((67, 27), (63, 49), (58, 44), (44, 64), (38, 60), (52, 40), (46, 37))  # in hundredths
_FINER = 2  # drawn larger and reduced, to smooth the edges


@cache
def png(size: int) -> bytes:
    unit = size * _FINER / 100
    picture = Image.new("RGB", (size * _FINER,) * 2, GROUND)
    draw = ImageDraw.Draw(picture)

    def circle(radius: int) -> list[float]:
        return [(50 + side * radius) * unit for side in (-1, -1, 1, 1)]

    draw.ellipse(circle(39), "white")
    for index, colour in enumerate(SECTORS):
        draw.pieslice(circle(36), 60 * index - 90, 60 * index - 30, colour)
    draw.polygon([(x * unit, y * unit) for x, y in _ARROW], INK)
    file = io.BytesIO()
    picture.reduce(_FINER).save(file, "PNG")
    return file.getvalue()
