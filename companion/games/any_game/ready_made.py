"""The games that come with Spinbox. Each is only rules, as a family could write them."""

from companion.games.game import ReadyMade
from companion.games.spinners import COLOURS, PICTURES
from companion.games.view import Picture
from companion.i18n import msg

_FRUITS = {"apple": "green", "pear": "yellow", "cherries": "red", "plum": "blue"}
_LIMBS = ("left-hand", "right-hand", "left-foot", "right-foot")


def _face(picture: str, colour: str | None = None) -> dict[str, str | None]:
    return {"word": str(PICTURES[picture]), "picture": picture, "colour": colour}


def _game(id: str, title: str, picture: Picture, icon: str, **rules: object) -> ReadyMade:
    return ReadyMade(id, title, picture, icon, {"title": str(title), "wins": "named", **rules})


READY_MADE = (
    _game("one-die", msg("One die"), ("die",), "game-any"),
    _game("six-again", msg("Six goes again"), ("6", "again"), "six", again_on=[6]),
    _game("two-dice", msg("Two dice"), ("die", "die"), "dice", dice=2),
    _game(
        "colours",
        msg("Colours"),
        ("face-strawberry", "face-sun", "face-leaf"),
        "colours",
        faces=[{"word": colour, "colour": colour} for colour in COLOURS],
    ),
    _game(
        "fruit",
        msg("Fruit and crow"),
        ("face-apple", "face-basket", "face-crow"),
        "face-crow",
        faces=[*(_face(*fruit) for fruit in _FRUITS.items()), _face("basket"), _face("crow")],
        teams=[0] * 6,
    ),
    _game(
        "hands-and-feet",
        msg("Hands and feet"),
        ("face-left-hand", "face-right-foot"),
        "face-right-hand",
        faces=[_face(limb, colour) for limb in _LIMBS for colour in _FRUITS.values()],
        every=10,
    ),
    _game(
        "card-rounds",
        msg("Card rounds"),
        ("card", "sheet"),
        "sheet",
        faces=0,
        wins="lowest",
        rounds=True,
        target=100,
    ),
    _game(
        "act-it-out",
        msg("Act it out"),
        ("timer", "plus"),
        "timer",
        faces=0,
        wins="highest",
        teams=[0, 1] * 3,
        timer=60,
    ),
)
