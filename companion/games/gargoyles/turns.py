"""Who plays next: the opening spins, owed skips, and turns that nobody answered."""

from collections.abc import Sequence
from dataclasses import replace

from companion.games.game import Story
from companion.games.gargoyles.state import Gargoyles
from companion.games.keeping import doubted
from companion.games.script import QUIET
from companion.games.seats import add, leaders, pawns_lost, who
from companion.games.view import Event
from companion.i18n import listed, msg


def opening_spin(state: Gargoyles, number: int, story: Story) -> Gargoyles:
    text = msg("{player} spun {number}.", player=who(state.turn), number=number)
    story.append(Event(text, state.turn, icon="spin", spin=number, line="opening-spin"))
    return next_contender(replace(state, opening_spins=(*state.opening_spins, number)), story)


def next_contender(state: Gargoyles, story: Story) -> Gargoyles:
    best, spins = state.contenders, state.opening_spins
    if len(best) > 1 and len(spins) < len(best):
        return replace(state, turn=best[len(spins)])
    if len(best) > 1:
        best = tuple(best[index] for index in leaders([(spin,) for spin in spins]))
    if len(best) > 1:
        text = msg("{players} spin again.", players=listed([who(seat) for seat in best]))
        story.append(
            Event(
                text,
                headline=msg("A tie!"),
                icon="spin",
                why="opening-tie",
                line="tie",
                picture=(*map(who, best), "again"),
            )
        )
        return replace(state, contenders=best, opening_spins=(), turn=best[0])
    text = msg("{player} starts.", player=who(best[0]))
    story.append(
        Event(
            text,
            best[0],
            headline=msg("First!"),
            icon="flag",
            cue="good",
            why="opening",
            line="starts",
        )
    )
    return begin_turn(state, best[0])


def begin_turn(state: Gargoyles, seat: int) -> Gargoyles:
    return replace(
        state,
        turn=state.after(seat) if seat in state.out else seat,
        phase="move",
        contenders=(),
        opening_spins=(),
        battle_won=False,
        card="",
    )


def next_turn(state: Gargoyles, story: Story) -> Gargoyles:
    return serve_skips(state, state.after(state.turn), story)


def serve_skips(state: Gargoyles, seat: int, story: Story) -> Gargoyles:
    """Gives the turn to the first player from `seat` on who owes no skip."""
    while state.skips[seat]:
        text = msg("{player} misses this turn.", player=who(seat))
        story.append(
            Event(
                text,
                seat,
                headline=msg("Skipped!"),
                icon="sleep",
                cue="skip",
                why="daytime",
                line="asleep",
            )
        )
        state = replace(state, skips=add(state.skips, seat, -1))
        seat = state.after(seat)
    return begin_turn(state, seat)


def leave_unanswered(state: Gargoyles, seats: Sequence[int], story: Story) -> Gargoyles:
    """These players' pawns have moved unseen, and each may have taken a card."""
    state = replace(state, flier=None, mover=None)
    if state.light:
        return state
    draws = len(seats) - (state.phase == "pass")  # a card that is being passed is off the pile
    state = doubted(state, story)
    lost = [seat for seat in seats if state.follows(seat)]
    if lost:
        picture = ("pawn", "question")
        story.append(
            Event(pawns_lost(lost), icon="move", why="lost-pawn", picture=picture, line=QUIET)
        )
    return replace(
        state,
        unseen_draws=state.unseen_draws + draws if state.pile else 0,
        lost=tuple(sorted((*state.lost, *lost))),
    )


def drop_the_question(state: Gargoyles, story: Story) -> Gargoyles:
    """For whatever takes a question away whose answer could have changed a score."""
    may_score = state.pile or (state.phase == "landing" and state.villains[state.turn])
    is_open = state.phase in ("landing", "battle", "card") and not state.over
    return doubted(state, story) if is_open and may_score else state
