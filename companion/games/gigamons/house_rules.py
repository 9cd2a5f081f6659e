"""The ways a family may bend Gigamons."""

from companion.games.game import HouseRule, RuleValue
from companion.i18n import msg

RULES = (
    HouseRule(
        "powers",
        msg("Powers"),
        "all",
        {
            "all": msg("All powers"),
            "friendly": msg("No burning or swapping"),
            "none": msg("No powers"),
        },
    ),
    HouseRule(
        "stealing",
        msg("Stealing"),
        True,
        {True: msg("Gigamons can be stolen"), False: msg("No stealing")},
    ),
    HouseRule(
        "ending",
        msg("Running out"),
        "no_matches",
        {
            "no_matches": msg("Play until no match is left"),
            "empty_pile": msg("Stop on an empty pile"),
        },
    ),
)

LITTLE_KIDS: dict[str, RuleValue] = {"powers": "friendly", "stealing": False}

RULINGS_NEED: dict[str, tuple[str, list[RuleValue]]] = {
    **dict.fromkeys(("pyromon", "aeromon", "out-of-turn"), ("powers", ["all"])),
    **dict.fromkeys(
        ("floramon", "hydromon", "geomon", "electromon", "no-target"),
        ("powers", ["all", "friendly"]),
    ),
    "powers-off": ("powers", ["friendly", "none"]),
    "stealing": ("stealing", [True]),
    "no-stealing": ("stealing", [False]),
    "no-matches": ("ending", ["no_matches"]),
    "empty-pile": ("ending", ["empty_pile"]),
}
