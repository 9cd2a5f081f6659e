"""`python -m hardware.generate` writes the pin tables and all the SVG pictures again."""

from pathlib import Path

from firmware.boards import BOARDS, Board
from hardware import drilling, stickers
from hardware.picture import draw
from hardware.wiring import TITLES, WIRED_BOARDS, signals, wires

FOLDER = Path(__file__).parent
INTRODUCTION = """# Pins

A pin has two numbers. The **header pin** is its place on the Pi's 40-pin header, which you count
when wiring. The **BCM** (GPIO) number is the one that the config file takes.

`python -m hardware.generate` makes this page and the pictures from `firmware/boards.py`.
"""


def table(board: Board) -> str:
    if board.name in WIRED_BOARDS:
        parts, advice = wires(board), f"![{board.title}](wiring-{board.name}.svg)"
    else:
        parts, advice = signals(board), "It plugs onto the header; there is nothing to wire."
    if board.buttons.main is None:
        advice += "\n\nThe number pad goes into a USB socket."
    lines = [f"## {board.title}: `--board {board.name}`", "", advice, ""]
    lines += ["| Part | Terminal | Header pin | BCM |", "| --- | --- | --- | --- |"]
    for part, ends in parts.items():
        for wire in ends:
            terminal = wire.terminal if board.name in WIRED_BOARDS or part == "display" else ""
            lines.append(f"| {TITLES[part]} | {terminal} | {wire.header} | {wire.signal} |")
    return "\n".join(lines) + "\n"


def files() -> dict[Path, str]:
    pictures = {FOLDER / f"wiring-{name}.svg": draw(BOARDS[name]) + "\n" for name in WIRED_BOARDS}
    pictures[FOLDER / "stickers.svg"] = stickers.draw() + "\n"
    pictures[FOLDER / "drilling.svg"] = drilling.draw() + "\n"
    return pictures | {FOLDER / "pins.md": "\n".join([INTRODUCTION, *map(table, BOARDS.values())])}


if __name__ == "__main__":
    for path, content in files().items():
        path.write_text(content, encoding="utf-8")
