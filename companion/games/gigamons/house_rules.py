"""The ways a family may bend Gigamons."""

from companion.games.game import HouseRule, RuleValue
from companion.words import say

RULES = (
    HouseRule(
        "powers",
        say("Powers"),
        "all",
        {
            "all": say("All powers"),
            "friendly": say("No burning or swapping"),
            "none": say("No powers"),
        },
    ),
    HouseRule(
        "stealing",
        say("Stealing"),
        True,
        {True: say("Gigamons can be stolen"), False: say("No stealing")},
    ),
    HouseRule(
        "ending",
        say("Running out"),
        "no_matches",
        {
            "no_matches": say("Play until no match is left"),
            "empty_pile": say("Stop on an empty pile"),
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
