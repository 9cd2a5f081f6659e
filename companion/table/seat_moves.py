"""Moves that follow the real table: whose turn it is, whose card that was, and who is playing."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from companion.errors import BadInput
from companion.games.game import Seating, Story
from companion.games.script import QUIET
from companion.games.seats import no_such_seat, who
from companion.games.view import Event
from companion.i18n import msg, spelt
from companion.model.names import as_shown, tidy
from companion.model.snapshot import Playing
from companion.table import moves
from companion.table.moves import AS_IT_IS, Move, refusal
from companion.table.table import Table

SEATS_TAKEN = msg(
    "All the seats are taken, since whoever sits out keeps theirs. A friend can play on for them: "
    "change that player's name, and let them come back."
)


def is_up(playing: Playing, seat: int) -> bool:
    """Their turn is just starting, so there is nothing to put right."""
    prompt = playing.view.prompt
    if prompt is None or prompt.closing or seat != playing.view.turn:
        return False
    return prompt.opens_turn or playing.game.seating is None


def name_turn(playing: Playing, seat: int) -> Move | None:
    if is_up(playing, seat):
        return None
    _check_seat(playing, seat)
    _check_play_is_on(playing)
    moves.check_plays(playing, seat)
    if playing.game.seating is None:
        return moves.correct(playing, {"turn": seat})
    story: Story = []
    state = playing.game.seating.name_turn(playing.state, seat, story)
    if (view := playing.game.view(state)).prompt and view.prompt.opens_turn and view.turn == seat:
        story.append(
            Event(msg("It is {player}'s turn.", player=who(seat)), seat, icon="turn", line=QUIET)
        )
    return Move(msg("naming {player}'s turn", player=who(seat)), state, story)


def go_on(playing: Playing, draw: Callable[[], int]) -> Move:
    """Leaves the question unanswered and spins for the next player, so that one Undo mends it."""
    leave = _seating(playing).go_on
    if not (leave and moves.open_prompt(playing).may_go_on):
        raise BadInput(msg("This question needs an answer before the game can go on."))
    story: Story = []
    state = leave(playing.state, story)
    return _and_spin(playing, Move(msg("going on"), state, story), draw)


def answer_and_spin(playing: Playing, choice_id: str, draw: Callable[[], int]) -> Move:
    """The big button at a prompt that `spins_on`."""
    return _and_spin(playing, moves.choose(playing, choice_id, draw), draw)


def _and_spin(playing: Playing, move: Move, draw: Callable[[], int]) -> Move:
    view = playing.game.view(move.state)
    if not (view.prompt and view.prompt.usual and view.prompt.usual.spins):
        return move
    spin = moves.choose(replace(playing, state=move.state, view=view), view.prompt.usual.id, draw)
    return Move(move.label, spin.state, move.story + spin.story, spin.drawn)


def hand_over(playing: Playing, seat: int, table: Table) -> Move:
    claim = playing.claim
    _check_seat(playing, seat)
    if claim is None:
        text = msg(
            "Only the latest card or pair can be handed over. Use Fix the table for any other."
        )
        raise BadInput(text)
    if seat == claim.seat:
        raise BadInput(AS_IT_IS)
    moves.check_plays(playing, seat)
    text = msg("That was for {player}: {thing}.", player=who(seat), thing=spelt(claim.label))
    picture = (who(claim.seat), "to", who(seat))
    story = [Event(text, seat, icon="pencil", giver=claim.seat, picture=picture)]
    before = playing.game.load(table.read(lambda store: store.step(claim.before)).state)
    return Move(
        msg("giving it to {player}", player=who(seat)),
        _seating(playing).hand_over(before, claim.choice, seat, story),
        story,
        choices=(claim.choice,),
        claim=(seat, claim.label),
        replayed_from=claim.before,
    )


def sit_out(playing: Playing, seat: int) -> Move:
    _check_seat(playing, seat)
    _check_play_is_on(playing)
    players, player = playing.view.players, who(seat)
    if players[seat].out:
        raise refusal(playing, msg("{player} is sitting out already.", player=player))
    if sum(not other.out for other in players) == 1:
        raise refusal(playing, msg("{player} is the last one in, and has to stay.", player=player))
    story = [
        Event(msg("{player} sits out.", player=player), seat, icon="seat-out", why="sitting-out")
    ]
    state = _seating(playing).sit_out(playing.state, seat, story)
    return moves.aside(playing, msg("{player} sitting out", player=player), state, story)


def come_back(playing: Playing, seat: int) -> Move:
    _check_seat(playing, seat)
    _check_play_is_on(playing)
    player = who(seat)
    if not playing.view.players[seat].out:
        raise refusal(playing, msg("{player} is playing already.", player=player))
    story = [Event(msg("{player} is back in.", player=player), seat, icon="seat-in", cue="good")]
    state = _seating(playing).come_back(playing.state, seat, story)
    return moves.aside(playing, msg("{player} coming back", player=player), state, story)


def join(playing: Playing, name: str) -> Move:
    _check_play_is_on(playing)
    names = playing.match.names
    if len(names) >= playing.game.most_players:
        raise BadInput(SEATS_TAKEN)
    seat, name = len(names), tidy((*names, name))[-1]
    text = msg("{player} joins in.", player=who(seat))
    story = [Event(text, seat, icon="seat-in", cue="good", why="joining")]
    state = _seating(playing).join(playing.state, story)
    # Once it is undone the seat is gone, so the label holds the name itself.
    label = msg("{player} joining", player=as_shown((name,))[0])
    # Renames are kept by the name as first typed, so this one must differ. `tidy` drops the spaces.
    while name in playing.match.renamed:
        name += " "
    return replace(moves.aside(playing, label, state, story), joins=(name,))


def _seating(playing: Playing) -> Seating[Any]:
    if playing.game.seating is None:
        raise BadInput(msg("That cannot be done in {game}.", game=playing.game.title))
    return playing.game.seating


def _check_seat(playing: Playing, seat: int) -> None:
    if seat not in range(seats := len(playing.view.players)):
        raise no_such_seat(seats)


def _check_play_is_on(playing: Playing) -> None:
    if moves.open_prompt(playing).closing:
        raise BadInput(msg("Play is over, and only the count is left."))
