"""`python -m hardware.case.check` renders each variant with OpenSCAD and checks the result.

With `--files` it writes the recommended build's STL files instead, and with `--picture` case.png,
which needs a screen or `xvfb-run`.
"""

import itertools
import json
import shutil
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

from hardware.case import mesh

MODEL = Path(__file__).with_name("spinbox.scad")
PARTS = ("shell", "face", "base")
VARIANTS: list[dict[str, object]] = [
    {"pi": pi, "speaker": speaker, "oled": oled, "small_buttons": small}
    for pi, speaker in (("zero", True), ("zero", False), ("b", False))
    for oled, small in itertools.product(("2.42", "1.3"), (True, False))
]


def openscad(output: Path, parameters: dict[str, object], *options: str) -> bool:
    """Returns False if the model is empty."""
    settings = [f"-D{name}={json.dumps(value)}" for name, value in parameters.items()]
    command = ["openscad", "--hardwarnings", "-o", str(output), *settings, *options, str(MODEL)]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode and "top level object is empty" not in done.stderr:
        sys.exit(done.stderr)
    return not done.returncode


def render(parameters: dict[str, object]) -> list[mesh.Triangle]:
    with tempfile.TemporaryDirectory() as folder:
        stl = Path(folder, "part.stl")
        return mesh.read_stl(stl.read_text()) if openscad(stl, parameters) else []


def stl_title() -> str:
    """An STL file's first line, which tells whether the model has changed since."""
    return f"solid spinbox_{zlib.crc32(MODEL.read_bytes()):08x}"


def write_files() -> None:
    for part in PARTS:
        openscad(stl := MODEL.with_name(f"{part}.stl"), {"part": part})
        facets = stl.read_text().splitlines()[1:-1]
        stl.write_text("\n".join([stl_title(), *map(str.strip, facets), f"end{stl_title()}\n"]))


def check(variant: dict[str, object]) -> bool:
    print(", ".join(f"{name} = {json.dumps(value)}" for name, value in variant.items()))
    problems = []
    for part in PARTS:
        solid = render(variant | {"part": part})
        problems += [f"{part}: {fault}" for fault in mesh.faults(solid)]
        size = " x ".join(f"{length:.0f}" for length in mesh.size(solid))
        print(f"  {part}: {size} mm, {mesh.volume(solid) / 1000:.0f} cm3", flush=True)
    if render(variant | {"part": "clashes"}):
        problems.append('the parts do not fit; look at part = "clashes"')
    if render(variant | {"part": "in_the_way"}):
        problems.append('the screen is partly hidden; look at part = "in_the_way"')
    for problem in problems:
        print(f"  FAULT {problem}")
    return not problems


def main() -> None:
    if not shutil.which("openscad"):
        sys.exit("This needs OpenSCAD. On Debian: sudo apt install openscad")
    if sys.argv[1:] == ["--files"]:
        write_files()
        return
    if sys.argv[1:] == ["--picture"]:
        view = (
            "--camera=146,0,34,58,0,14,680",
            "--imgsize=1440,740",
            "--projection=ortho",
            "--colorscheme=Tomorrow",
        )
        openscad(MODEL.with_name("case.png"), {"part": "exploded"}, *view)
        return
    results = [check(variant) for variant in VARIANTS]
    print(f"{results.count(True)} passed, {results.count(False)} failed")
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
