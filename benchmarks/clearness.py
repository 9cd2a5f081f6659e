"""How many of the voice's words a speech recogniser misses, beside the latest release.

Both play the same seeded games. The recogniser has a Python of its own: see `./setup.sh clearness`.
"""

import json
import os
import random
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.figures import Figure, at_most
from benchmarks.release import unpacked
from firmware.devices.audio.engines import ESPEAK, PICO
from tests.support.daemon import ROOT, Daemon
from tests.support.ears import spoken_by

LANGUAGES = ("en", "fr", "de")
STEPS_A_GAME, STEPS_HEARD = 60, 16
SEEDED = (
    "import random, secrets; secrets.randbelow = random.Random(1).randrange; "
    "from firmware.cli import main; main()"
)
USUAL = ("card:gargoyle", "card:gargoyle", "miss", "miss", "miss", "miss", "miss", "miss")


def texts_of(folder: Path, source: Path) -> dict[str, list[str]]:
    """What is said at the same steps, spread over a game of each kind."""
    daemon, texts = Daemon(folder, command=[sys.executable, "-c", SEEDED]), {}
    daemon.cwd = source
    with daemon:
        for game in ("gargoyles", "gigamons"):
            rng = random.Random(2)
            heard = rng.sample(range(STEPS_A_GAME), STEPS_HEARD)
            daemon.start_game(game, ("Mia", "Leo", "Anna"))
            for step in range(STEPS_A_GAME):
                if not (prompt := daemon.state["match"]["prompt"]):
                    break
                choices = sorted(choice["id"] for choice in prompt["choices"])
                daemon.play(rng.choice(choices + [one for one in USUAL if one in choices]))
                for language in LANGUAGES * (step in heard):
                    if text := daemon.request(f"/api/state?lang={language}")[1]["speech"]:
                        texts.setdefault(language, []).append(text)
    return texts


def as_released(text: str, language: str) -> bytes:
    command = ["espeak-ng", "--stdin", "--stdout", "-b1", "-z", "-a", "60", "-v", language]
    return subprocess.check_output(command, input=text.encode())[44:]


def measure(folder: Path) -> Iterator[Figure]:
    ours = texts_of(folder / "now", ROOT)
    voices = {
        "release": (
            texts_of(folder / "then", unpacked(folder / "source")),
            ESPEAK.rate,
            as_released,
        ),
        PICO.name: (ours, PICO.rate, lambda *what: spoken_by(PICO, *what)),
        ESPEAK.name: (ours, ESPEAK.rate, lambda *what: spoken_by(ESPEAK, *what)),
    }
    clips = []
    for voice, (texts, rate, speak) in voices.items():
        for language in LANGUAGES:
            for text in texts[language]:
                (file := folder / f"{len(clips)}.raw").write_bytes(speak(text, language))
                clips.append([voice, language, text, rate, str(file)])
    command = [os.environ["SPINBOX_RECOGNISER"], ROOT / "benchmarks/recogniser.py"]
    missed = json.loads(subprocess.check_output(command, input=json.dumps(clips).encode()))
    for voice in (PICO.name, ESPEAK.name):
        for language in LANGUAGES:
            now, then = missed[voice][language], missed["release"][language]
            what = f"Words missed with {voice} in {language}, against the release"
            yield at_most(what, now / then, 0.5, "×", f"{now:.0%} and {then:.0%}")
