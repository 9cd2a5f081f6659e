"""What Any game shows, and what can be put right in it."""

from dataclasses import replace

from companion.games.any_game import points
from companion.games.any_game.rules import MOST_POINTS
from companion.games.any_game.state import AnyGame
from companion.games.keeping import END_THE_GAME, NEXT_PLAYER
from companion.games.seats import TABLE, turn_fact, who, yes_no_fact
from companion.games.view import Choice, Fact, Player, Prompt, Timed, View
from companion.i18n import msg, msg_as

_SPIN = Choice("spin", msg("Spin"), "spin", spins=True)
_START = Choice("start", msg("Start the timer"), "timer")
_POINT = Choice("point", msg("One point"), "plus")


def view(state: AnyGame) -> View:
    players = tuple(
        Player(
            None if state.scoring == "named" else total,
            out=seat in state.out,
            team=state.teams[seat] if state.teams and not state.is_together else None,
        )
        for seat, total in enumerate(state.totals)
    )
    shown = View(
        state.turn, None, players, None, rounds=state.rounds if state.most_rounds else None
    )
    if state.phase != "over":
        return replace(shown, prompt=_prompt(state))
    if state.scoring != "named" and not state.was_named:
        is_lowest = state.scoring == "lowest"
        reason = msg("The lowest score wins.") if is_lowest else msg("The highest score wins.")
        return replace(shown, winners=points.winners(state), reason=(reason,))
    if not state.named:
        is_a_loss = state.scoring == "named"
        reason = msg("It was a good try.") if is_a_loss else msg("Nobody won this time.")
        return replace(shown, winners=(), reason=(reason,), is_a_loss=is_a_loss)
    reason = msg("You did it together.") if state.is_together else msg("The game is over.")
    return replace(shown, winners=state.named, reason=(reason,))


def _prompt(state: AnyGame) -> Prompt:
    if state.phase == "winner":
        return _who_won(state)
    if state.phase == "timed":
        return _against_the_clock(state)
    turn = _turn(state)
    if state.every:
        text, timed = msg("Everybody plays"), Timed(state.every, "spin", is_shown=False)
        return replace(turn, id="calling", text=text, to_anyone=True, timed=timed)
    if turn.takes_a_round and not (state.faces or state.timer):
        text = msg("Round {number}", number=len(state.rounds) + 1)
        brief, picture = msg_as("oled", "Enter points"), ("sheet", str(len(state.rounds) + 1))
        return replace(
            turn, id="round", text=text, brief=brief, obvious=None, to_anyone=True, picture=picture
        )
    return turn


def _turn(state: AnyGame) -> Prompt:
    has_points = state.scoring != "named"
    choice = _START if state.timer else NEXT_PLAYER
    if state.faces:
        choice = _SPIN
    first = state.turn if state.went is None else state.went
    seats = tuple((first + step) % state.seats for step in range(state.seats))
    is_full = 0 < state.most_rounds <= len(state.rounds)
    picture = () if choice is NEXT_PLAYER else (choice.icon,)
    return Prompt(
        "turn" if choice is NEXT_PLAYER else choice.id,
        msg("{player}'s turn", player=who(state.turn)),
        (choice,),
        brief=choice.label,
        obvious=choice.id,
        ending=END_THE_GAME if state.is_at_the_target or is_full or not has_points else None,
        opens_turn=True,
        picture=("flag",) if state.is_at_the_target else picture,
        takes_points=seats if has_points and not state.most_rounds else (),
        takes_a_round=bool(state.most_rounds) and not is_full,
    )


def _against_the_clock(state: AnyGame) -> Prompt:
    scores = state.scoring != "named" and not state.most_rounds
    choices = (_POINT, NEXT_PLAYER) if scores else (NEXT_PLAYER,)
    return Prompt(
        "timed",
        msg("Go, {player}!", player=who(state.turn)),
        choices,
        brief=choices[0].label,
        obvious=choices[0].id,
        picture=("timer",),
        takes_points=tuple(range(state.seats)) if scores else (),
        timed=Timed(state.timer, NEXT_PLAYER.id),
    )


def _who_won(state: AnyGame) -> Prompt:
    text = msg("Who won?")
    choices = [Choice(f"player:{n}", who(n), seat=n, key=n + 1) for n in range(state.seats)]
    labels = (msg("Everyone"), msg("Nobody"))
    if state.is_together:
        text, choices, labels = msg("Did we win?"), [], (msg("We won"), msg("We lost"))
    choices += (
        Choice("everyone", labels[0], "crown", key=9),
        Choice("nobody", labels[1], "flag", key=0),
    )
    return Prompt(
        "winner",
        text,
        tuple(choices),
        brief=text,
        columns=2 if state.is_together else 3,
        closing=True,
        to_anyone=True,
        picture=("crown", "question"),
        settles=True,
    )


def facts(state: AnyGame) -> list[Fact]:
    found = [turn_fact(state.turn, state.seats)]
    if state.phase in ("winner", "over"):
        found.append(yes_no_fact("over", TABLE, msg("The game is over"), True))
    for seat in range(state.seats):
        for number, one in enumerate(state.rounds, start=1):
            label = msg("Round {number}", number=number)
            found.append(_points(f"round:{number}:{seat}", seat, label, one[seat] or 0))
        if state.scoring != "named" and not state.most_rounds:
            found.append(_points(f"score:{seat}", seat, msg("Points"), state.scores[seat]))
    return found


def _points(id: str, seat: int, label: str, value: int) -> Fact:
    icon = "" if id.startswith("round:") else "count"
    return Fact(id, who(seat), label, value, MOST_POINTS, icon=icon, least=-MOST_POINTS, seat=seat)
