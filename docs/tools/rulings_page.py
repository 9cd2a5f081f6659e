"""Writes docs/rulings.md from the rulings that "Why?" shows.

`python -m docs.tools.rulings_page` brings it up to date.
"""

import json
import sys

from companion.games import GAMES
from tests.support.daemon import ROOT

PAGE = ROOT / "docs/rulings.md"
INTRO = """# Rulings

The rulebooks come first; this page settles what they leave open. It is generated, by
`python -m docs.tools.rulings_page`, from the texts behind "Why?" on the phone.

Spinbox cannot see the table, so the table is right: whatever is entered can be undone or fixed.
It never shows or hints at a face-down tile. It knows neither the Gargoyles mat nor the mix of the
cards, which the rulebook does not give, so it counts the draws and believes you.
"""


def section(game):
    yield f"\n## {game.title}\n\n| Question | Ruling | Source |\n| --- | --- | --- |\n"
    for ruling in game.rulings.values():
        yield f"| {ruling.question} | {ruling.answer} | {ruling.source} |\n"
    yield "\n| House rule | Values | Rulebook | Little kids |\n| --- | --- | --- | --- |\n"
    for rule in game.house_rules:
        values = [f"`{json.dumps(value)}`: {words}" for value, words in rule.options.items()]
        listed = (
            "; ".join(values) if len(values) < 9 else f"{min(rule.options)} to {max(rule.options)}"
        )
        presets = (rule.default, game.little_kids.get(rule.id, rule.default))
        yield f"| `{rule.id}` | {listed} | {' | '.join(f'`{json.dumps(v)}`' for v in presets)} |\n"


def text():
    games = (game for game in GAMES.values() if game.house_rules)
    return INTRO + "".join(line for game in games for line in section(game))


if __name__ == "__main__":
    if sys.argv[1:] == ["-"]:
        print(text(), end="")
    else:
        PAGE.write_text(text())
