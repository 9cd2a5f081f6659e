"""`py -m firmware.try_out` is `./setup.sh run` for Windows, which has no bash.

It needs nothing but Python. The first run puts Spinbox's packages in the folder .venv-windows.
"""

import os
import subprocess
import sys
import venv
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / ".venv-windows"
PYTHON = FOLDER / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PINS = ROOT / "systemd/requirements.txt"


def prepare() -> None:
    wanted, stamp = (ROOT / "pyproject.toml").read_bytes() + PINS.read_bytes(), FOLDER / ".ready"
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Setting up {FOLDER} ...", flush=True)
    venv.create(FOLDER, with_pip=True)
    pip = [str(PYTHON), "-m", "pip", "install", "-qq"]
    if subprocess.run([*pip, "--constraint", str(PINS), "--editable", str(ROOT)]).returncode:
        sys.exit("The Python packages could not be installed. Check the network and try again.")
    stamp.write_bytes(wanted)


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Spinbox needs Python 3.11 or newer, from python.org or the Microsoft Store.")
    prepare()
    command = [str(PYTHON), "-m", "firmware", "run", *sys.argv[1:]]
    with suppress(KeyboardInterrupt):
        sys.exit(subprocess.call(command, env=os.environ | {"SPINBOX_SHOW_THE_BOX_FIRST": "1"}))


if __name__ == "__main__":
    main()
