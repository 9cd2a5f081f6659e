"""What the family says about their game, between the API's form and the stored one.

A stored rule is text or a number, so a list is joined into text, and none is 0 or empty.
"""

from collections.abc import Mapping, Sequence
from typing import Any, cast

from companion.errors import BadInput
from companion.games.any_game.faces import LONGEST_WORD, checked_faces
from companion.games.any_game.ready_made import READY_MADE
from companion.games.game import OwnRules, Rules, RuleValue, Scoring, Variant
from companion.games.spinners import Spinner
from companion.i18n import msg, msg_count, verbatim
from companion.typed_text import is_blank, one_line, person_key

UNTITLED = msg("Any game")
MOST_PLAYERS, MOST_POINTS, MOST_ROUNDS = 6, 99_999, 99
DOUBLE, ANY_NUMBER = "double", -1  # of `again_on`, and of `rounds`
_LIMITS = {"title": 30, "faces": 20, "word": LONGEST_WORD, "target": MOST_POINTS}
_RANGES = {"target": (1, MOST_POINTS), "timer": (5, 600), "every": (3, 60)}
_DEFAULTS: dict[str, object] = {
    "title": UNTITLED,
    "faces": 6,
    "dice": 1,
    "wins": "highest",
    "target": None,
    "again_on": [],
    "rounds": False,
    "teams": None,
    "timer": None,
    "every": None,
}
_SCORINGS = {
    "highest": msg("Highest score wins"),
    "lowest": msg("Lowest score wins"),
    "named": msg("No points"),
}
_READY_TITLES = {str(game.title): game.title for game in READY_MADE}


def _check(wanted: Mapping[str, object]) -> Rules:
    if not wanted.keys() <= _DEFAULTS.keys():
        text = msg("The rules of “Any game” are: {rules}.", rules=", ".join(_DEFAULTS))
        raise BadInput(text)
    given = _DEFAULTS | {rule: value for rule, value in wanted.items() if value is not None}
    wins = given["wins"]
    if not isinstance(wins, str) or wins not in _SCORINGS:
        raise BadInput(msg("“wins” must be one of: {allowed}.", allowed=", ".join(_SCORINGS)))
    rules = {"title": _title(given["title"]), **_spinner(given["faces"], given["dice"])}
    rules |= {rule: _number(rule, given[rule]) for rule in _RANGES}
    rules |= {
        "wins": wins,
        "again_on": _again_on(given["again_on"], spinner_of(rules)),
        "rounds": _rounds(given["rounds"]),
        "teams": _teams(given["teams"]),
    }
    _check_they_agree(rules)
    return rules


def _check_they_agree(rules: Rules) -> None:
    has_points = rules["wins"] != "named"
    if rules["target"] and not has_points:
        raise BadInput(msg("A game with no points can have no target."))
    if rules["rounds"] and not has_points:
        raise BadInput(msg("A game with no points can have no “rounds”."))
    if rules["every"] and not rules["faces"]:
        raise BadInput(msg("“every” needs a spinner."))
    timed = [rule for rule in ("timer", "every", "again_on") if rules[rule]]
    if len(timed) > 1:
        raise BadInput(
            msg("“{one}” and “{other}” do not go together.", one=timed[0], other=timed[1])
        )


def _is_within(value: object, least: int, most: int) -> bool:
    return type(value) is int and least <= value <= most  # or True would pass for 1


def _title(given: object) -> str:
    if not isinstance(given, str) or len(title := one_line(given)) > _LIMITS["title"]:
        raise BadInput(msg("A title is text of up to {most} characters.", most=_LIMITS["title"]))
    return UNTITLED.id if is_blank(title) else title


def _spinner(faces: object, dice: object) -> dict[str, RuleValue]:
    listed = checked_faces(faces) if isinstance(faces, list | tuple) else []
    if not (listed or _is_within(faces, 0, 0) or _is_within(faces, 2, _LIMITS["faces"])):
        text = msg(
            "A spinner has 2 to {most} numbers, or a list of words. For none, give 0.",
            most=_LIMITS["faces"],
        )
        raise BadInput(text)
    if not _is_within(dice, 1, 1 if listed else 2):
        raise BadInput(msg("There can be 1 or 2 dice, and only 1 with words."))
    is_pictured = any(picture or colour for _, picture, colour in listed)
    return {
        "faces": len(listed) or cast(int, faces),
        "dice": cast(int, dice),
        "words": "\n".join(word for word, _, _ in listed),
        "pictures": ",".join(picture for _, picture, _ in listed) if is_pictured else "",
        "colours": ",".join(colour for _, _, colour in listed) if is_pictured else "",
    }


def _number(rule: str, given: object) -> int:
    least, most = _RANGES[rule]
    if given is not None and not _is_within(given, least, most):
        text = msg(
            "“{rule}” must be a whole number from {least} to {most}.",
            rule=rule,
            least=least,
            most=most,
        )
        raise BadInput(text)
    return cast(int, given or 0)


def _again_on(given: object, spinner: Spinner) -> str:
    if given == DOUBLE:
        if spinner.dice < 2:
            raise BadInput(msg("“again_on” can be “double” only with two dice."))
        return DOUBLE
    wrong = BadInput(
        msg("“again_on” must be “double”, or a list of some of the spinner's results.")
    )
    if not isinstance(given, list | tuple):
        raise wrong
    words, spins = list(map(person_key, spinner.words)), set[int]()
    for spin in given:
        if isinstance(spin, str) and person_key(spin) in words:
            spins |= {place + 1 for place, word in enumerate(words) if word == person_key(spin)}
        elif type(spin) is int and spin in spinner.results:
            spins.add(spin)
        else:
            raise wrong
    if spins and len(spins) == len(spinner.results):  # the turn would never pass
        raise wrong
    return _joined(sorted(spins))


def _rounds(given: object) -> int:
    if isinstance(given, bool):
        return ANY_NUMBER if given else 0
    if not _is_within(given, 1, MOST_ROUNDS):
        text = msg("“rounds” must be true, false, or from 1 to {most}.", most=MOST_ROUNDS)
        raise BadInput(text)
    return cast(int, given)


def _teams(given: object) -> str:
    if given is None:
        return ""
    is_a_list = isinstance(given, list | tuple) and 0 < len(given) <= MOST_PLAYERS
    if not is_a_list or not all(_is_within(team, 0, MOST_PLAYERS) for team in cast(Any, given)):
        raise BadInput(_TEAM_EACH)
    return _joined(cast(Sequence[int], given))


_TEAM_EACH = msg("“teams” must give each player a team's number, as in 0, 1, 0, 1.")


def _check_seats(rules: Rules, seats: int) -> None:
    """A list for a full table also serves any smaller one."""
    teams = numbers_in(rules, "teams")
    if teams and len(teams) not in (seats, MOST_PLAYERS):
        raise BadInput(_TEAM_EACH)
    if len(set(teams[:seats])) == 1 and rules["wins"] != "named":
        raise BadInput(msg("With points, “teams” needs at least two teams."))


def _reseated(rules: Rules, had: Sequence[int | None]) -> Rules:
    if not (usual := numbers_in(rules, "teams")):
        return rules
    teams = [usual[seat % len(usual)] if team is None else team for seat, team in enumerate(had)]
    if len(set(teams)) == 1 < len(set(usual)):  # only one side is left
        teams = [seat % 2 for seat in range(len(had))]
    return {**rules, "teams": _joined(teams)}


def _joined(numbers: Sequence[int]) -> str:
    return ",".join(map(str, numbers))


def numbers_in(rules: Rules, rule: str) -> tuple[int, ...]:
    """A game from an earlier release lacks the later rules."""
    return tuple(int(part) for part in str(rules.get(rule, "")).split(",") if part.isdecimal())


def spinner_of(rules: Rules) -> Spinner:
    faces, words = int(rules["faces"]), tuple(str(rules["words"]).splitlines())
    looks = (str(rules.get(part, "")) for part in ("pictures", "colours"))
    pictures, colours = (tuple(text.split(",")) if text else () for text in looks)
    return Spinner(faces, int(rules["dice"]) if faces else 1, words, pictures, colours)


def _variant(rules: Rules) -> Variant:
    title = str(rules["title"])
    shown = UNTITLED if title == UNTITLED else _READY_TITLES.get(title) or verbatim(title)
    return Variant(shown, spinner_of(rules), cast(Scoring, rules["wins"]), title != UNTITLED)


def _as_given(rules: Rules) -> dict[str, Any]:
    spinner, rounds = spinner_of(rules), rules.get("rounds", 0)
    faces: list[Any] = list(spinner.words)
    if spinner.pictures:
        parts = zip(spinner.words, spinner.pictures, spinner.colours, strict=True)
        named = (dict(zip(("word", "picture", "colour"), face, strict=True)) for face in parts)
        faces = [{part: name for part, name in face.items() if name} for face in named]
    is_a_double = rules.get("again_on") == DOUBLE
    return {
        **{rule: rules[rule] for rule in ("title", "dice", "wins")},
        **{rule: rules.get(rule) or None for rule in _RANGES},
        "faces": faces or rules["faces"],
        "again_on": DOUBLE if is_a_double else list(numbers_in(rules, "again_on")),
        "rounds": True if rounds == ANY_NUMBER else rounds or False,
        "teams": list(numbers_in(rules, "teams")) or None,
    }


def _in_words(rules: Rules) -> list[str]:
    words: list[str] = [] if rules["wins"] == "named" else [_SCORINGS[str(rules["wins"])]]
    if rules["target"]:
        words.append(msg("Target: {points}", points=rules["target"]))
    if (rounds := int(rules.get("rounds", 0))) > 0:
        words.append(msg_count("{count} round", "{count} rounds", rounds))
    return words


_SPINNERS = (Spinner(6), Spinner(6, 2), Spinner(0), *map(Spinner, (2, 3, 4, 8, 10, 12, 20)))
_PRESETS: dict[str, dict[str, Rules]] = {
    msg("Spinner"): {one.name: {"faces": one.faces, "dice": one.dice} for one in _SPINNERS},
    msg("Points"): {label: {"wins": wins} for wins, label in _SCORINGS.items()},
}
RULES = OwnRules(
    _check, _as_given, _variant, _in_words, _LIMITS, _PRESETS, _check_seats, _reseated, READY_MADE
)
