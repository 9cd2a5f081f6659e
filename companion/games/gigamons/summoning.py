"""What follows every match: summon, refill the grid, check for the end."""

from dataclasses import replace

from companion.games.game import Story
from companion.games.gigamons.state import KINDS, NAMES, SET, Gigamons
from companion.games.seats import put, who
from companion.games.view import THEN, Event
from companion.i18n import msg, msg_count

PILE_IS_EMPTY = Event(
    msg("The pile is now empty."), icon="pile", picture=("stack", "0"), line="pile-empty"
)


def finish_match(state: Gigamons, story: Story, *, again: bool = False) -> Gigamons:
    state = summon_and_refill(state, story)
    if again and not state.over:
        text = msg("{player} plays again.", player=who(state.turn))
        event = Event(text, state.turn, icon="electromon", cue="good", why="electromon")
        story.append(
            replace(
                event,
                headline=msg("Again!"),
                deed="again",
                line="again",
                picture=(who(state.turn), "again"),
            )
        )
        return state
    return next_turn(state, story)


def summon_and_refill(state: Gigamons, story: Story) -> Gigamons:
    state = summon_all(replace(state, phase="flip", wanted=None), story)
    refill = min(2, state.pile)
    state = replace(state, pile=state.pile - refill)
    if state.over:
        story.append(ending(state))
    elif refill:
        text = msg_count(
            "Refill the grid with {count} tile.", "Refill the grid with {count} tiles.", refill
        )
        story.append(
            Event(
                text,
                icon="refill",
                todo=True,
                picture=(str(refill), "stack", "to", "grid"),
                line="refill",
            )
        )
        if not state.pile:
            story.append(PILE_IS_EMPTY)
    return state


def next_turn(state: Gigamons, story: Story) -> Gigamons:
    return begin_turn(state, state.after(state.turn), story)


def begin_turn(state: Gigamons, seat: int, story: Story) -> Gigamons:
    seat = state.after(seat) if seat in state.out else seat
    state = replace(state, turn=seat, phase="flip", wanted=None, found="")
    return state if state.over else lift_rock(state, seat, story)


def pass_to(state: Gigamons, named: int, story: Story) -> Gigamons:
    """Everyone before the named player has missed."""
    for seat in (*state.before(named), named):
        state = begin_turn(state, seat, story)
    return state


def lift_rock(state: Gigamons, seat: int, story: Story) -> Gigamons:
    if not state.rocks[seat]:
        return state
    text = msg("{player}, lift your rock.", player=who(seat))
    lift = Event(text, seat, headline=msg("Rock off!"), icon="rock", why="geomon", todo=True)
    story.append(replace(lift, line="rock-off", picture=("rock", "to", who(seat))))
    return replace(state, rocks=put(state.rocks, seat, False))


def summon_all(state: Gigamons, story: Story, only_the_others: bool = False) -> Gigamons:
    """The active player summons first, and a win stops everyone after."""
    for offset in range(only_the_others, state.seats):
        if state.has_champion:
            break
        seat = (state.turn + offset) % state.seats
        for kind, count in zip(KINDS, state.elemons[seat], strict=True):
            for _ in range(count // SET):
                state = _summon(state.discarding(seat, kind, SET), seat, kind, story)
    return state


def ending(state: Gigamons) -> Event:
    if state.has_champion:
        return Event(msg("Three Gigamons win the game!"), icon="crown", why="three-gigamons")
    if state.ends_on_empty_pile:
        return Event(msg("The pile is empty. The game is over."), icon="flag", why="empty-pile")
    return Event(msg("No match is left. The game is over."), icon="flag", why="no-matches")


def _summon(state: Gigamons, seat: int, kind: str, story: Story) -> Gigamons:
    names, gigamons = {"player": who(seat), "elemon": NAMES[kind]}, state.gigamons
    owner = next((other for other, owned in enumerate(gigamons) if kind in owned), None)
    spent, won = (str(SET), kind, "to", "bin"), (f"giga-{kind}", "to", who(seat))
    summons = Event(
        msg("{player} discards 3 {elemon}s and takes its Gigamon.", **names),
        seat,
        headline=msg("Summon!"),
        icon=f"giga-{kind}",
        cue="summon",
        why="summoning" if seat == state.turn else "out-of-turn",
        deed="summon",
        line="summon",
        todo=True,
        picture=(*spent, THEN, *won),
    )
    if kind in gigamons[seat]:
        text = msg("{player} discards 3 {elemon}s, but has that Gigamon already.", **names)
        no_gain = replace(summons, text=text, headline=msg("No gain"), why="own-gigamon")
        story.append(replace(no_gain, cue="", deed="", picture=spent, line="own-gigamon"))
        return state
    if owner is not None and state.stealing:
        names["other"] = who(owner)
        text = msg("{player} discards 3 {elemon}s and takes its Gigamon from {other}.", **names)
        summons = replace(
            summons, text=text, headline=msg("Steal!"), cue="steal", why="stealing", giver=owner
        )
        summons = replace(summons, picture=(*spent, THEN, who(owner), *won), line="steal")
        gigamons = put(gigamons, owner, tuple(k for k in gigamons[owner] if k != kind))
    elif owner is not None:
        names["other"] = who(owner)
        text = msg("{player} discards 3 {elemon}s and shares its Gigamon with {other}.", **names)
        summons = replace(summons, text=text, why="no-stealing", line="share")
    story.append(summons)
    return replace(state, gigamons=put(gigamons, seat, (*gigamons[seat], kind)))
