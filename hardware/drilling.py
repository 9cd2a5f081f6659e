"""A full-size template for the holes in a lunch box. The sizes are those of the case's model."""

import re
from typing import NamedTuple

from hardware.case.check import MODEL
from hardware.picture import FAINT, INK, tag, text

# In millimetres. The sheet prints whole on A4 and on US Letter.
WIDTH, HEIGHT = 180, 245
LID = (10, 32, 160, 125)  # left, top, width and height
WINDOW = (58, 30.5)  # the 2.42" OLED's lit area, and a little more


class Hole(NamedTuple):
    """`room` is the width of the part that goes there."""

    label: str
    x: float
    y: float
    diameter: float
    room: float


def _size(name: str) -> float:
    found = re.search(rf"^{name} = ([\d.]+);", MODEL.read_text(), re.MULTILINE)
    assert found, name
    return float(found[1])


def holes() -> list[Hole]:
    small = _size("small_button_hole")
    return [
        Hole("Big button", 90, 120, _size("big_button_hole"), _size("big_button_bezel")),
        Hole("Left", 38, 120, small, small + 6),
        Hole("Right", 142, 120, small, small + 6),
        Hole("Undo", 150, 58, small, small + 6),
        Hole("Buzzer", 30, 58, 3, _size("buzzer_diameter")),
        Hole("Power cable", 145, 202, 12, 12),
    ]


def _line(shape: str, is_cut: bool, **place: object) -> str:
    look = {"stroke": INK} if is_cut else {"stroke": FAINT, "stroke_dasharray": "1 1"}
    return tag(shape, "", fill="none", stroke_width=0.3, **look, **place)


def _words(words: str, x: float, y: float, size: int = 3) -> str:
    return text(words, x, y, size, text_anchor="middle")


def _hole(hole: Hole) -> list[str]:
    x, y = hole.x, hole.y
    return [
        _line("circle", True, cx=x, cy=y, r=hole.diameter / 2),
        _line("circle", False, cx=x, cy=y, r=hole.room / 2),
        _line("path", True, d=f"M{x - 2} {y}h4M{x} {y - 2}v4"),
        _words(f"{hole.label}, {hole.diameter:g} mm", x, y + hole.room / 2 + 4),
    ]


def draw() -> str:
    left, top, width, height = LID
    grille = [(25 + 10 * column, 192 + 10 * row) for column in range(8) for row in range(3)]
    parts = [
        _words("Spinbox in a lunch box", 90, 8, 6),
        _words("Print at 100%. The box must be 70 mm deep inside. Cut the solid lines.", 90, 14),
        _words("The dotted ones show the room that each part takes.", 90, 18.5),
        _words("The lid. Its lower edge faces the children.", 90, 29, 4),
        _line("rect", False, x=left, y=top, width=width, height=height, rx=8),
        _line("rect", True, x=90 - WINDOW[0] / 2, y=43, width=WINDOW[0], height=WINDOW[1]),
        _words(f"Screen, {WINDOW[0]} x {WINDOW[1]} mm", 90, 59),
        *(part for hole in holes() for part in _hole(hole)),
        _words("A side wall", 90, 174, 4),
        _line("rect", False, x=18, y=180.5, width=84, height=43),
        *(_line("circle", True, cx=x, cy=y, r=2) for x, y in grille),
        _words("Speaker, 4 mm", 60, 228),
        _line("path", True, d="M40 234v4h100v-4"),
        _words("This line must measure 100 mm.", 90, 243),
    ]
    size = {"width": f"{WIDTH}mm", "height": f"{HEIGHT}mm", "viewBox": f"0 0 {WIDTH} {HEIGHT}"}
    paper = tag("rect", "", width=WIDTH, height=HEIGHT, fill="white")
    content = "\n".join([paper, *parts])
    return tag("svg", content, xmlns="http://www.w3.org/2000/svg", font_family="sans-serif", **size)
