"""Moves that follow the real table: whose turn it is, whose card that was, and who is playing."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from companion import moves
from companion.errors import BadInput
from companion.games.game import Seating, Story
from companion.games.seats import no_such_seat, who
from companion.games.view import Event
from companion.handing_over import handed_over
from companion.match import Step
from companion.moves import AS_IT_IS, Move, refusal
from companion.names import as_shown, tidy
from companion.snapshot import Playing
from companion.words import say

SEATS_TAKEN = say(
    "All the seats are taken, since whoever sits out keeps theirs. A friend can play on for them: "
    "change that player's name, and let them come back."
)


def is_up(playing: Playing, seat: int) -> bool:
    """Their turn is just starting, so there is nothing to put right."""
    prompt = playing.view.prompt
    if prompt is None or prompt.closing or seat != playing.view.turn:
        return False
    return prompt.opens_turn or playing.game.seating is None


def name_turn(playing: Playing, seat: int) -> Move:
    _check_seat(playing, seat)
    _check_play_is_on(playing)
    moves.check_plays(playing, seat)
    if playing.game.seating is None:
        return moves.correct(playing, {"turn": seat})
    story: Story = []
    state = playing.game.seating.name_turn(playing.state, seat, story)
    if (view := playing.game.view(state)).prompt and view.prompt.opens_turn and view.turn == seat:
        story.append(
            Event(say("It is {player}'s turn.", player=who(seat)), seat, icon="turn", spoken="")
        )
    return Move(say("naming {player}'s turn", player=who(seat)), state, story)


def go_on(playing: Playing, draw: Callable[[], int]) -> Move:
    """Leaves the question unanswered and spins for the next player, so that one Undo mends it."""
    leave = _seating(playing).go_on
    if not (leave and moves.open_prompt(playing).may_go_on):
        raise BadInput(say("This question needs an answer before the game can go on."))
    story: Story = []
    state = leave(playing.state, story)
    label = say("going on without {player}'s answer", player=who(playing.view.turn))
    view = playing.game.view(state)
    if not (view.prompt and view.prompt.usual and view.prompt.usual.spins):
        return Move(label, state, story)
    spin = moves.choose(replace(playing, state=state, view=view), view.prompt.usual.id, draw)
    return Move(label, spin.state, story + spin.story, spin.drawn)


def hand_over(playing: Playing, seat: int, stored: Callable[[int], Step]) -> Move:
    claim = playing.claim
    _check_seat(playing, seat)
    if claim is None:
        raise BadInput(say("There is no recent card or pair to give to someone else."))
    if seat == claim.seat:
        raise BadInput(AS_IT_IS)
    moves.check_plays(playing, seat)
    return handed_over(playing, claim, seat, _seating(playing), stored)


def sit_out(playing: Playing, seat: int) -> Move:
    _check_seat(playing, seat)
    _check_play_is_on(playing)
    players, player = playing.view.players, who(seat)
    if players[seat].out:
        raise refusal(playing, say("{player} is sitting out already.", player=player))
    if sum(not other.out for other in players) == 1:
        raise refusal(playing, say("{player} is the last one in, and has to stay.", player=player))
    story = [
        Event(say("{player} sits out.", player=player), seat, icon="seat-out", why="sitting-out")
    ]
    state = _seating(playing).sit_out(playing.state, seat, story)
    return moves.aside(playing, say("{player} sitting out", player=player), state, story)


def come_back(playing: Playing, seat: int) -> Move:
    _check_seat(playing, seat)
    _check_play_is_on(playing)
    player = who(seat)
    if not playing.view.players[seat].out:
        raise refusal(playing, say("{player} is playing already.", player=player))
    story = [Event(say("{player} is back in.", player=player), seat, icon="seat-in", cue="good")]
    state = _seating(playing).come_back(playing.state, seat, story)
    return moves.aside(playing, say("{player} coming back", player=player), state, story)


def join(playing: Playing, name: str) -> Move:
    _check_play_is_on(playing)
    names = playing.match.names
    if len(names) >= playing.game.most_players:
        raise BadInput(SEATS_TAKEN)
    seat, name = len(names), tidy((*names, name))[-1]
    text = say("{player} joins in.", player=who(seat))
    story = [Event(text, seat, icon="seat-in", cue="good", why="joining")]
    state = _seating(playing).join(playing.state, story)
    # Once it is undone the seat is gone, so the label holds the name itself.
    label = say("{player} joining", player=as_shown((name,))[0])
    # Renames are kept by the name as first typed, so this one must differ. `tidy` drops the spaces.
    while name in playing.match.renamed:
        name += " "
    return replace(moves.aside(playing, label, state, story), joins=(name,))


def _seating(playing: Playing) -> Seating[Any]:
    if playing.game.seating is None:
        raise BadInput(say("That cannot be done in {game}.", game=playing.game.title))
    return playing.game.seating


def _check_seat(playing: Playing, seat: int) -> None:
    if seat not in range(seats := len(playing.view.players)):
        raise no_such_seat(seats)


def _check_play_is_on(playing: Playing) -> None:
    if moves.open_prompt(playing).closing:
        raise BadInput(say("Play is over, and only the count is left."))
