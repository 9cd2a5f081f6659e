"""The ways a family may bend Gargoyles."""

from companion.games.game import HouseRule
from companion.words import say

RULES = (
    HouseRule(
        "spinner",
        say("Spinner"),
        "box",
        {"box": say("The box spins"), "cardboard": say("Our own spinner")},
    ),
    HouseRule(
        "deck_size",
        say("Cards in the deck"),
        32,
        {size: say("{size}-card deck", size=size) for size in range(1, 65)},
    ),
    HouseRule(
        "daytime",
        say("Daytime card"),
        "skip_next_turn",
        {
            "skip_next_turn": say("Go home and miss a turn"),
            "end_this_turn": say("Go home, miss no turn"),
        },
    ),
    HouseRule(
        "battle_win",
        say("Winning a battle"),
        "pass",
        {"pass": say("Pass a bad card on"), "discard": say("Discard a bad card")},
    ),
)

LITTLE_KIDS = {"daytime": "end_this_turn", "battle_win": "discard"}

RULINGS_NEED = {
    "battle": ("battle_win", ["pass"]),
    "passing": ("battle_win", ["pass"]),
    "battle-discard": ("battle_win", ["discard"]),
    "daytime": ("daytime", ["skip_next_turn"]),
    "daytime-gentle": ("daytime", ["end_this_turn"]),
}
