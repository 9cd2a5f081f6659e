"""Gigamons in words: the guide, the rulings and the praise."""

from collections.abc import Callable, Mapping

from companion.games import keeping
from companion.games.game import HOUSE_RULE, OUR_READING, RULEBOOK, Guide, RuleValue, Ruling
from companion.games.gigamons.powers import NO_POWER, SWITCHED_OFF
from companion.games.gigamons.state import NAMES
from companion.i18n import msg, msg_count


def under(rules: Mapping[str, RuleValue]) -> Guide:
    goal = msg("Three Elemons of a kind summon its Gigamon, even from a rival. Three Gigamons win.")
    if rules.get("stealing") is False:
        goal = msg("Three Elemons of a kind summon its Gigamon, for keeps. Three Gigamons win.")
    turn = msg("Turn over two tiles. Keep a pair, use its power, and refill the grid.")
    if rules.get("powers") == "none":
        turn = msg("Turn over two tiles. Keep a pair, and refill the grid.")
    ending = msg("If the matches run out, most Gigamons wins, then most Elemons.")
    if rules.get("ending") == "empty_pile":
        ending = msg("If the pile runs out, most Gigamons wins, then most Elemons.")
    switched_off = SWITCHED_OFF[str(rules.get("powers", "all"))]
    legend = (
        (kind, NAMES[kind], NO_POWER if kind in switched_off else power)
        for kind, power in _POWERS.items()
    )
    return Guide(goal, (turn, ending), tuple(legend))


_POWERS = {
    "polymon": msg("Matches any tile, but no power follows."),
    "floramon": msg("Take the top tile of the pile."),
    "pyromon": msg("Burn one of a rival's Elemons."),
    "hydromon": msg("Peek at four tiles in secret."),
    "geomon": msg("Block a tile until your next turn."),
    "aeromon": msg("Swap an Elemon with a rival."),
    "electromon": msg("Play again."),
}

RULINGS = {
    "polymon": Ruling(
        msg("What does a match with Polymon give?"),
        msg(
            "Both tiles, each as what it is, and no power. Polymon is wild only on the grid: in a "
            "set of three it counts as Polymon, and three of them summon the seventh Gigamon."
        ),
        OUR_READING,
    ),
    "floramon": Ruling(
        msg("What can Floramon's tile do?"),
        msg("It counts toward a set of three, but brings no power of its own."),
        OUR_READING,
    ),
    "pyromon": Ruling(
        msg("What can Pyromon burn?"),
        msg("One Elemon of another player, never a Gigamon. The tile leaves the game."),
        OUR_READING,
    ),
    "hydromon": Ruling(
        msg("Who sees Hydromon's tiles?"),
        msg("Only the player who matched. The others shut their eyes."),
        RULEBOOK,
    ),
    "geomon": Ruling(
        msg("How long does a rock stay?"),
        msg("Until the next turn of whoever placed it begins. Nobody may turn its tile till then."),
        RULEBOOK,
    ),
    "aeromon": Ruling(
        msg("What can Aeromon swap?"),
        msg(
            "One Elemon for one, and a just-won Aeromon may be given. Neither tile brings a power."
        ),
        OUR_READING,
    ),
    "electromon": Ruling(
        msg("Does a match give another turn?"),
        msg("Only a pair of Electromons does, and it can happen again and again."),
        OUR_READING,
    ),
    "no-target": Ruling(
        msg("What if a power has nothing to act on?"),
        msg("It is skipped. The two tiles are still yours."),
        OUR_READING,
    ),
    "powers-off": Ruling(
        msg("Why was there no power?"),
        msg("This game is played without it. Polymon stays wild."),
        HOUSE_RULE,
    ),
    "summoning": Ruling(
        msg("Must three of a kind be used?"),
        msg("Yes, every set of three, straight after the power. A fourth tile stays with you."),
        OUR_READING,
    ),
    "stealing": Ruling(
        msg("Can a Gigamon be taken from another player?"),
        msg("Yes. Three of its Elemons win it from whoever has it."),
        RULEBOOK,
    ),
    "no-stealing": Ruling(
        msg("Why do two players count one Gigamon?"),
        msg("In this game nobody loses a Gigamon, so it counts for everyone who has summoned it."),
        HOUSE_RULE,
    ),
    "own-gigamon": Ruling(
        msg("What if I already have that Gigamon?"),
        msg(
            "The three tiles are discarded all the same. There is only one of each Gigamon to win."
        ),
        OUR_READING,
    ),
    "out-of-turn": Ruling(
        msg("What if a swap gives the other player three?"),
        msg(
            "The player whose turn it is summons first, and wins at once with three Gigamons. "
            "Otherwise the other player summons too, and can win out of turn."
        ),
        OUR_READING,
    ),
    "three-gigamons": Ruling(
        msg("When is the game won?"),
        msg("With a third Gigamon."),
        RULEBOOK,
    ),
    "no-matches": Ruling(
        msg("How does Spinbox know that no match is left?"),
        msg(
            "It counts. With the pile empty, the grid is the 42 tiles less all that were taken. "
            "Most Gigamons wins, then most Elemons still held; if those tie too, the win is "
            "shared."
        ),
        OUR_READING,
    ),
    "empty-pile": Ruling(
        msg("Why stop with tiles on the grid?"),
        msg(
            "This game ends with the pile, as some editions print it. Most Gigamons wins, then "
            "most Elemons."
        ),
        HOUSE_RULE,
    ),
    "seventh-tile": Ruling(
        msg("What if a seventh tile of a kind turns up?"),
        msg(
            "Spinbox believes you, so an earlier entry was wrong. Until the counts are fixed, "
            "only you can say that no match is left."
        ),
        OUR_READING,
    ),
    "named-turn": Ruling(
        msg("What if turns went by that nobody entered?"),
        msg(
            "Naming a player means that everyone before them found no match. Their rocks are "
            "lifted as those turns pass."
        ),
        OUR_READING,
    ),
    "sitting-out": Ruling(
        msg("What happens to a player who sits out?"),
        msg(
            "They keep their tiles, which nobody may burn or swap, and can still win. Three "
            "Elemons still summon a Gigamon of theirs."
        ),
        OUR_READING,
    ),
    **keeping.RULINGS,
}

DEEDS: dict[str, Callable[[int], str]] = {
    "summon": lambda count: msg_count("summoned a Gigamon", "summoned {count} Gigamons", count),
    "match": lambda count: msg_count("found a match", "found {count} matches", count),
    "again": lambda count: msg_count("earned an extra turn", "earned {count} extra turns", count),
    "gift": lambda count: msg_count(
        "got a gift from Floramon", "got {count} gifts from Floramon", count
    ),
    "swap": lambda count: msg_count("made a swap", "made {count} swaps", count),
    "burn": lambda count: msg_count(
        "used Pyromon's fire", "used Pyromon's fire {count} times", count
    ),
    "peek": lambda count: msg_count("saw the future", "saw the future {count} times", count),
    "rock": lambda count: msg_count("placed a rock", "placed {count} rocks", count),
    "turn": lambda count: msg_count("took a turn", "took {count} turns", count),
}
