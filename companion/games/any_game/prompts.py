"""What any game shows, and what can be put right in it."""

from companion.games.any_game.play import MOST_POINTS, AnyGame
from companion.games.keeping import END_THE_GAME, NEXT_PLAYER
from companion.games.seats import TABLE, leaders, turn_fact, who, yes_no_fact
from companion.games.view import Choice, Fact, Player, Prompt, View
from companion.i18n import msg

_SPIN = Choice("spin", msg("Spin"), "spin", spins=True)


def view(state: AnyGame) -> View:
    players = tuple(
        Player(None if state.scoring == "named" else score, out=seat in state.out)
        for seat, score in enumerate(state.scores)
    )
    if state.phase != "over":
        return View(
            state.turn, None, players, (_turn if state.phase == "turn" else _who_won)(state)
        )
    if state.scoring == "named":
        reason = (
            msg("The players named the winner.") if state.named else msg("Nobody won this time.")
        )
        return View(state.turn, None, players, None, state.named, reason=(reason,))
    is_lowest = state.scoring == "lowest"
    winners = leaders([(-score if is_lowest else score,) for score in state.scores])
    reason = msg("The lowest score wins.") if is_lowest else msg("The highest score wins.")
    return View(state.turn, None, players, None, winners, reason=(reason,))


def _turn(state: AnyGame) -> Prompt:
    choice, has_points = _SPIN if state.faces else NEXT_PLAYER, state.scoring != "named"
    first = state.turn if state.went is None else state.went
    seats = tuple((first + step) % state.seats for step in range(state.seats))
    return Prompt(
        "spin" if state.faces else "turn",
        msg("{player}'s turn", player=who(state.turn)),
        (choice,),
        brief=choice.label,
        obvious=choice.id,
        ending=END_THE_GAME if state.is_at_the_target or not has_points else None,
        opens_turn=True,
        picture=("flag",) if state.is_at_the_target else ("spin",) * bool(state.faces),
        takes_points=seats if has_points else (),
    )


def _who_won(state: AnyGame) -> Prompt:
    choices = [Choice(f"player:{n}", who(n), seat=n, key=n + 1) for n in range(state.seats)]
    choices += (
        Choice("everyone", msg("Everyone"), "crown", key=9),
        Choice("nobody", msg("Nobody"), "flag", key=0),
    )
    return Prompt(
        "winner",
        msg("Who won?"),
        tuple(choices),
        brief=msg("Who won?"),
        closing=True,
        to_anyone=True,
        picture=("crown", "question"),
        settles=True,
    )


def facts(state: AnyGame) -> list[Fact]:
    found = [turn_fact(state.turn, state.seats)]
    if state.phase != "turn":
        found.append(yes_no_fact("over", TABLE, msg("The game is over"), True))
    for seat, score in enumerate(state.scores if state.scoring != "named" else ()):
        found.append(
            Fact(
                f"score:{seat}",
                who(seat),
                msg("Points"),
                score,
                MOST_POINTS,
                icon="count",
                least=-MOST_POINTS,
                seat=seat,
            )
        )
    return found
