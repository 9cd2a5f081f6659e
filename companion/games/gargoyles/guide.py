"""Gargoyles in words: the guide, the rulings and the praise."""

from collections.abc import Callable, Mapping

from companion.games import keeping
from companion.games.game import HOUSE_RULE, OUR_READING, RULEBOOK, Guide, RuleValue, Ruling
from companion.i18n import msg, msg_count


def under(rules: Mapping[str, RuleValue]) -> Guide:
    battle = msg("Spin, take a card. On 4 to 6, pass a bad one on.")
    if rules.get("battle_win") == "discard":
        battle = msg("Spin, take a card. On 4 to 6, discard a bad one.")
    daytime = msg("Go home and miss a turn.")
    if rules.get("daytime") == "end_this_turn":
        daytime = msg("Go home. You miss no turn.")
    return Guide(
        goal=msg("Each Gargoyle is a point and each villain costs one. The top score wins."),
        steps=(
            msg(
                "Spin, move clockwise, and do what the space says, unless a pawn is already on it."
            ),
            msg(
                "When the cards run out only Elisa spaces count, and reaching a castle ends "
                "the game."
            ),
        ),
        legend=(
            ("claw", msg("Claw"), msg("Take a card.")),
            ("battle", msg("Villain space"), battle),
            ("castle", msg("Castle"), msg("Fly to any other castle.")),
            ("gargoyle", msg("Gargoyle"), msg("Keep it: one point.")),
            ("villain", msg("Villain card"), msg("Xanatos or Demona. Keep it: minus one.")),
            ("elisa", msg("Elisa"), msg("Card or space: lose one villain.")),
            ("day", msg("Daytime"), daytime),
            ("night", msg("Night"), msg("Nothing happens.")),
        ),
    )


RULINGS = {
    "opening": Ruling(
        msg("Who starts?"),
        msg("Everyone spins once, and the highest number goes first."),
        RULEBOOK,
    ),
    "opening-tie": Ruling(
        msg("What if the opening spins tie?"),
        msg("Only the tied players spin again, in seat order. The winner spins afresh to move."),
        OUR_READING,
    ),
    "occupied": Ruling(
        msg("What if a pawn is already on the space?"),
        msg("The space does nothing, and the turn is over."),
        RULEBOOK,
    ),
    "castle": Ruling(
        msg("What does a castle do while there are cards?"),
        msg("You fly to any of the other three, occupied or not. Nothing more happens there."),
        OUR_READING,
    ),
    "battle": Ruling(
        msg("How does a battle work?"),
        msg(
            "Spin, then take a card. After a 4, 5 or 6 you may give a villain or a Daytime card "
            "to another player. Any other card works as usual."
        ),
        RULEBOOK,
    ),
    "passing": Ruling(
        msg("What happens to a passed card?"),
        msg(
            "It counts as if the receiver had drawn it: they keep a villain, or go home for "
            "Daytime. Play goes on to the left of whoever passed it."
        ),
        OUR_READING,
    ),
    "battle-discard": Ruling(
        msg("Why was the bad card discarded?"),
        msg("In this game a won battle throws a bad card away, so that nobody is picked on."),
        HOUSE_RULE,
    ),
    "daytime": Ruling(
        msg("Which turn does Daytime cost?"),
        msg(
            "Your next one, and two Daytime cards cost two turns. Going home is not a landing, so "
            "there is no flight and the game does not end."
        ),
        OUR_READING,
    ),
    "daytime-gentle": Ruling(
        msg("Why is no turn missed for Daytime?"),
        msg("In this game Daytime only sends you home."),
        HOUSE_RULE,
    ),
    "night": Ruling(
        msg("What does Night do?"),
        msg("Nothing. It goes on the discard pile."),
        RULEBOOK,
    ),
    "elisa-card": Ruling(
        msg("Can an Elisa card be saved for later?"),
        msg(
            "No. It takes one of your villains with it if you have one, in a battle too, and is "
            "discarded either way."
        ),
        OUR_READING,
    ),
    "elisa-space": Ruling(
        msg("What does an Elisa space do?"),
        msg(
            "You lose one villain if you have one, and take no card. Nobody wants to keep a "
            "villain, so Spinbox does not ask."
        ),
        OUR_READING,
    ),
    "endgame": Ruling(
        msg("What changes when the cards run out?"),
        msg(
            "Once the last card has been dealt with, only castles and free Elisa spaces count. "
            "Turns still owed for Daytime are still missed."
        ),
        OUR_READING,
    ),
    "last-castle": Ruling(
        msg("Does an occupied castle end the game?"),
        msg("Yes. With no cards left, landing on any castle ends the game at once."),
        OUR_READING,
    ),
    "scoring": Ruling(
        msg("How is the score counted?"),
        msg("Gargoyles less villains, so it can be below zero. Xanatos and Demona count alike."),
        RULEBOOK,
    ),
    "shared-win": Ruling(
        msg("What if the top scores are equal?"),
        msg("They share the win."),
        OUR_READING,
    ),
    "lost-pawn": Ruling(
        msg("Why does Spinbox ask where I landed?"),
        msg(
            "Your pawn moved in a turn that nobody entered. Spinbox follows it again once you say "
            "in Fix where it is, or Daytime sends it home."
        ),
        OUR_READING,
    ),
    "sitting-out": Ruling(
        msg("What happens to a player who sits out?"),
        msg(
            "Their pawn and cards stay where they are, and they can still win. Their turns are "
            "passed over, and nobody gives them a card."
        ),
        OUR_READING,
    ),
    **keeping.RULINGS,
}

DEEDS: dict[str, Callable[[int], str]] = {
    "victory": lambda count: msg_count("won a battle", "won {count} battles", count),
    "gargoyle": lambda count: msg_count("found a Gargoyle", "found {count} Gargoyles", count),
    "rescue": lambda count: msg_count(
        "saw off a villain with Elisa", "saw off {count} villains with Elisa", count
    ),
    "six": lambda count: msg_count(
        "raced ahead with a six", "raced ahead with {count} sixes", count
    ),
    "flight": lambda count: msg_count(
        "flew between castles", "flew between castles {count} times", count
    ),
    "finish": lambda count: msg_count(
        "reached the last castle", "reached the last castle {count} times", count
    ),
    "sunrise": lambda count: msg_count(
        "came through a sunrise", "came through {count} sunrises", count
    ),
}
