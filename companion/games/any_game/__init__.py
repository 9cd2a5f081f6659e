"""Any game: the spinner, the turns and the score sheet for the rest of the shelf."""

from companion.games.any_game import play, points, prompts, rules
from companion.games.any_game.script import SCRIPT
from companion.games.any_game.state import AnyGame
from companion.games.game import OUR_READING, Fixes, Game, Guide, Praise, Ruling
from companion.i18n import msg, msg_count

_GUIDE = Guide(
    msg("Play your game by its own rules. Spinbox spins, keeps the turn, and adds up."),
    (
        msg("Press the big button to spin, and to pass the turn on."),
        msg("Tap +1 to give a player a point. Tap their name to enter any other number."),
        msg("End the game when it is over. If it has no points, you then say who won."),
    ),
    (),
)

_RULINGS = {
    "joining": Ruling(
        msg("Can someone join in the middle?"),
        msg("Yes, up to six players. They start with no points, which you can change in Fix."),
        OUR_READING,
    ),
    "sitting-out": Ruling(
        msg("What if someone sits out?"),
        msg("A player who sits out keeps their points, but cannot win by having the fewest."),
        OUR_READING,
    ),
}

ANY_GAME = Game(
    id="any",
    title=rules.UNTITLED,
    state_type=AnyGame,
    start=play.start,
    view=prompts.view,
    apply=play.apply,
    end=play.end,
    fixes=Fixes(prompts.facts, play.correct),
    guide=lambda rules: _GUIDE,
    who_starts="",
    asks_first=msg("Who starts?"),
    rulings=_RULINGS,
    praise=Praise(
        {"turn": lambda count: msg_count("played {count} turn", "played {count} turns", count)}
    ),
    seating=play.SEATING,
    picture=("die", "pencil"),
    most_players=rules.MOST_PLAYERS,
    own_rules=rules.RULES,
    add_points=points.add_points,
    enter_round=points.enter_round,
    script=SCRIPT,
)
