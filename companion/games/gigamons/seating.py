"""Turns that nobody entered, and players who leave or arrive."""

from dataclasses import replace

from companion.games.game import Seating, Story
from companion.games.gigamons import play, powers, summoning, unscored
from companion.games.gigamons.state import KINDS, Gigamons
from companion.games.seats import who
from companion.games.view import Event
from companion.i18n import listed, msg, msg_count


def name_turn(state: Gigamons, named: int, story: Story) -> Gigamons:
    if state.light:
        return unscored.begin_turn(state, named)
    if state.phase == "whose":
        return play.apply(state, f"player:{named}", story)
    state = _leave_question(state, story) if state.paused else state
    missed = [*([state.turn] if state.phase == "flip" else []), *state.before(named)]
    state = _leave_question(state, story)
    if missed and not state.over:
        players = listed([who(seat) for seat in missed])
        text = msg_count(
            "{players} found no match.", "{players} found no match.", len(missed), players=players
        )
        story.append(
            Event(text, icon="flip", why="named-turn", picture=(*map(who, missed), "miss"))
        )
    return summoning.pass_to(state, named, story)


def hand_over(state: Gigamons, choice: str, seat: int, story: Story) -> Gigamons:
    if state.phase == "whose":
        return play.apply(state, f"player:{seat}", story)
    finder = state if seat == state.turn else summoning.pass_to(state, seat, story)
    return play.apply(finder, choice, story)


def sit_out(state: Gigamons, seat: int, story: Story) -> Gigamons:
    state = replace(state, out=(*state.out, seat))
    if state.light:
        return unscored.begin_turn(state, state.turn)
    if state.paused:
        state = _leave_question(state, story)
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
    if state.phase in ("whose", "partner"):
        text = msg("That pair was not entered. You can add it in Fix.")
        story.append(Event(text, icon="unsure", why="added"))
        turn, phase = state.paused or (state.turn, "flip")
        return replace(state, turn=turn, phase=phase, paused=None)
    if state.paused:
        return summoning.finish_match(state, story)
    return summoning.summon_and_refill(state, story)


def _go_on(state: Gigamons, story: Story) -> Gigamons:
    if state.phase not in ("whose", "partner"):
        return powers.offer(powers.skip(state, story), story)
    left = _leave_question(state, story)
    return powers.offer(left, story) if state.paused else summoning.next_turn(left, story)


SEATING = Seating(name_turn, sit_out, come_back, join, hand_over, _go_on)
