"""Data folders as the releases left them. Never regenerate one.

In format 1 (`db05f6f`) the daemon was killed at a question in the third game, most of which is
only in the WAL. Format 3 (`8728720`) has fifteen games, of every kind and in every state.
`answers.json` is what that release answered about them.
"""

import json
import shutil
from pathlib import Path

STORED = Path(__file__).parents[1] / "product/stored"


def left_in_mid_game(folder, version=1):
    kept = STORED / f"format-{version}-in-mid-game"
    return shutil.copytree(kept, folder, ignore=shutil.ignore_patterns("answers.json"))


def answer_then(route, version=1):
    return json.loads((STORED / f"format-{version}-in-mid-game/answers.json").read_text())[route]
