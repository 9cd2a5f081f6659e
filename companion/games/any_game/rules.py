"""What the family says about their game: its title, its spinner, and how it is won."""

from collections.abc import Mapping
from typing import Any, cast

from companion.errors import BadInput
from companion.games.game import OwnRules, Rules, Scoring, Variant
from companion.games.spinners import Spinner
from companion.i18n import msg, verbatim
from companion.typed_text import is_blank, one_line

UNTITLED = msg("Any game")
_LIMITS = {"title": 30, "faces": 20, "words": 12, "word": 12, "target": 9999}
_DEFAULTS = {"title": UNTITLED, "faces": 6, "dice": 1, "wins": "highest", "target": None}
_SCORINGS = {
    "highest": msg("Highest score wins"),
    "lowest": msg("Lowest score wins"),
    "named": msg("No points"),
}


def _check(wanted: Mapping[str, object]) -> Rules:
    """A stored rule is text or a number, so the words are joined, and no target is 0."""
    if not wanted.keys() <= _DEFAULTS.keys():
        text = msg("The rules of “Any game” are: {rules}.", rules=", ".join(_DEFAULTS))
        raise BadInput(text)
    given = _DEFAULTS | {rule: value for rule, value in wanted.items() if value is not None}
    faces, dice, wins, target = (given[rule] for rule in ("faces", "dice", "wins", "target"))
    words = _words(faces) if isinstance(faces, list | tuple) else []
    if not (words or _is_within(faces, 0, 0) or _is_within(faces, 2, _LIMITS["faces"])):
        text = msg(
            "A spinner has 2 to {most} numbers, or a list of words. For none, give 0.",
            most=_LIMITS["faces"],
        )
        raise BadInput(text)
    if not _is_within(dice, 1, 1 if words else 2):
        raise BadInput(msg("There can be 1 or 2 dice, and only 1 with words."))
    if not isinstance(wins, str) or wins not in _SCORINGS:
        raise BadInput(msg("“wins” must be one of: {allowed}.", allowed=", ".join(_SCORINGS)))
    if target is not None and not _is_within(target, 1, _LIMITS["target"]):
        raise BadInput(msg("A target must be from 1 to {most}.", most=_LIMITS["target"]))
    if target and wins == "named":
        raise BadInput(msg("A game with no points can have no target."))
    return {
        "title": _title(given["title"]),
        "faces": len(words) or cast(int, faces),
        "words": "\n".join(words),
        "dice": cast(int, dice),
        "wins": wins,
        "target": cast(int, target or 0),
    }


def _is_within(value: object, least: int, most: int) -> bool:
    return type(value) is int and least <= value <= most  # or True would pass for 1


def _title(given: object) -> str:
    if not isinstance(given, str) or len(title := one_line(given)) > _LIMITS["title"]:
        raise BadInput(msg("A title is text of up to {most} characters.", most=_LIMITS["title"]))
    return UNTITLED.id if is_blank(title) else title


def _words(given: list[object] | tuple[object, ...]) -> list[str]:
    if not 2 <= len(given) <= _LIMITS["words"]:
        raise BadInput(msg("A spinner takes 2 to {most} words.", most=_LIMITS["words"]))
    words = [one_line(word) if isinstance(word, str) else "" for word in given]
    for number, word in enumerate(words, start=1):
        if is_blank(word) or len(word) > _LIMITS["word"]:
            text = msg(
                "Word {number} must be text of 1 to {most} characters.",
                number=number,
                most=_LIMITS["word"],
            )
            raise BadInput(text)
    return words


def _variant(rules: Rules) -> Variant:
    faces, title = int(rules["faces"]), str(rules["title"])
    words = tuple(str(rules["words"]).splitlines())
    spinner = Spinner(faces, int(rules["dice"]) if faces else 1, words)
    is_titled = title != UNTITLED
    return Variant(
        verbatim(title) if is_titled else UNTITLED, spinner, cast(Scoring, rules["wins"]), is_titled
    )


def _as_given(rules: Rules) -> dict[str, Any]:
    faces = str(rules["words"]).splitlines() or rules["faces"]
    stored = {rule: rules[rule] for rule in _DEFAULTS}
    return stored | {"faces": faces, "target": rules["target"] or None}


def _in_words(rules: Rules) -> list[str]:
    target = [msg("Target: {points}", points=rules["target"])] if rules["target"] else []
    return [_SCORINGS[str(rules["wins"])], *target]


_SPINNERS = (Spinner(6), Spinner(6, 2), Spinner(0), *map(Spinner, (2, 3, 4, 8, 10, 12, 20)))
_PRESETS: dict[str, dict[str, Rules]] = {
    msg("Spinner"): {
        one.name: {"faces": one.faces, "dice": one.dice, "words": ""} for one in _SPINNERS
    },
    msg("Points"): {label: {"wins": wins, "target": 0} for wins, label in _SCORINGS.items()},
}
RULES = OwnRules(_check, _as_given, _variant, _in_words, _LIMITS, _PRESETS)
