"""nmcli and iw, which work the radio."""

import codecs
import os
import re
import subprocess
from collections.abc import Callable
from functools import partial

PROFILE = "spinbox-hotspot"

Tool = Callable[..., str]


class HotspotError(Exception):
    pass


def _run(*command: str) -> str:
    done = subprocess.run(
        command,
        capture_output=True,
        text=True,
        errors="surrogateescape",
        env=os.environ | {"LC_ALL": "C.UTF-8"},  # their words are matched
    )
    if done.returncode:
        raise HotspotError(done.stderr.strip())
    return done.stdout


nmcli = partial(_run, "nmcli", "--terse")
iw = partial(_run, "iw", "dev")


def hotspot_radio(ask: Tool) -> str:
    """The interface that the hotspot is on, or "" while it is down."""
    active = ask("--fields", "NAME,DEVICE", "connection", "show", "--active")
    found = re.search(rf"^{PROFILE}:(.+)", active, re.MULTILINE)
    return found[1] if found else ""


def unescaped(name: str) -> bytes:
    """iw writes each byte that is not plain ASCII, and the backslash, as \\xNN."""
    return codecs.decode(name, "unicode_escape").encode("latin-1")
