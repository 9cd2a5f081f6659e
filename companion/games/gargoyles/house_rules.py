"""The ways a family may bend Gargoyles."""

from companion.games.game import HouseRule
from companion.i18n import msg

FULL_DECK = 32
RULES = (
    HouseRule(
        "spinner",
        msg("Spinner"),
        "box",
        {"box": msg("The box spins"), "cardboard": msg("Our own spinner")},
    ),
    HouseRule(
        "deck_size",
        msg("Cards in the deck"),
        FULL_DECK,
        {size: msg("{size}-card deck", size=size) for size in range(1, 65)},
    ),
    HouseRule(
        "daytime",
        msg("Daytime card"),
        "skip_next_turn",
        {
            "skip_next_turn": msg("Go home and miss a turn"),
            "end_this_turn": msg("Go home, miss no turn"),
        },
    ),
    HouseRule(
        "battle_win",
        msg("Winning a battle"),
        "pass",
        {"pass": msg("Pass a bad card on"), "discard": msg("Discard a bad card")},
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
