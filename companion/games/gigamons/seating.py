"""Turns that nobody entered, and players who leave or arrive."""

from dataclasses import replace

from companion.games.game import Seating, Story
from companion.games.gigamons import just_play, play, powers, summoning
from companion.games.gigamons.count import COUNTING
from companion.games.gigamons.state import KINDS, Gigamons
from companion.games.keeping import doubted
from companion.games.script import QUIET
from companion.games.seats import who
from companion.games.view import Event
from companion.i18n import listed, msg_count


def name_turn(state: Gigamons, named: int, story: Story) -> Gigamons:
    if state.light:
        return just_play.begin_turn(state, named)
    if state.phase == "whose":
        return play.apply(state, f"player:{named}", story)
    missed = [*([state.turn] if state.phase == "flip" else []), *state.before(named)]
    state = _leave_question(state, story)
    if missed and not state.over:
        players = listed([who(seat) for seat in missed])
        text = msg_count(
            "{players} found no match.", "{players} found no match.", len(missed), players=players
        )
        story.append(
            Event(
                text, icon="flip", why="named-turn", line=QUIET, picture=(*map(who, missed), "miss")
            )
        )
    return summoning.pass_to(state, named, story)


def hand_over(state: Gigamons, choice: str, seat: int, story: Story) -> Gigamons:
    if state.phase == "whose":
        return play.apply(state, f"player:{seat}", story)
    finder = state if seat == state.turn else summoning.pass_to(state, seat, story)
    return play.apply(replace(finder, phase=state.phase), choice, story)


def sit_out(state: Gigamons, seat: int, story: Story) -> Gigamons:
    state = replace(state, out=(*state.out, seat))
    if state.light:
        return just_play.begin_turn(state, state.turn)
    state = summoning.lift_rock(state, seat, story)  # their next turn may never come
    if seat != state.turn:
        return powers.offer(state, story)
    if state.phase == "whose":
        return replace(summoning.next_turn(state, story), phase="whose", found=state.found)
    return summoning.next_turn(_leave_question(state, story), story)


def come_back(state: Gigamons, seat: int, story: Story) -> Gigamons:
    return state.coming_back(seat)


def join(state: Gigamons, story: Story) -> Gigamons:
    return replace(
        state,
        elemons=(*state.elemons, (0,) * len(KINDS)),
        gigamons=(*state.gigamons, ()),
        rocks=(*state.rocks, False),
    )


def _leave_question(state: Gigamons, story: Story) -> Gigamons:
    """A pair that was taken keeps its summons and refill; only what was not said is dropped."""
    if state.phase == "flip":
        return state
    if state.phase not in ("hydromon", "geomon"):  # the other answers move tiles
        state = doubted(state, story)
    if state.phase in ("whose", "partner"):
        return replace(state, phase="flip")
    return summoning.summon_and_refill(state, story)


def _go_on(state: Gigamons, story: Story) -> Gigamons:
    return summoning.next_turn(_leave_question(state, story), story)


SEATING = Seating(
    COUNTING.after(name_turn),
    COUNTING.after(sit_out),
    come_back,
    join,
    COUNTING.after(hand_over),
    COUNTING.after(_go_on),
)
