"""Taking a pair, and each Elemon's power."""

from dataclasses import replace

from companion.games.game import Story
from companion.games.gigamons.state import KINDS, NAMES, Gigamons, Power
from companion.games.gigamons.summoning import finish_match
from companion.games.keeping import doubted
from companion.games.script import QUIET
from companion.games.seats import put, who
from companion.games.view import THEN, Event
from companion.i18n import msg

SWITCHED_OFF = {"all": (), "friendly": ("pyromon", "aeromon"), "none": KINDS[1:]}
NO_POWER = msg("No power in this game.")
_ASKS: dict[str, Power] = {
    "floramon": "floramon",
    "pyromon": "pyromon",
    "hydromon": "hydromon",
    "geomon": "geomon",
    "aeromon": "aeromon-take",
}


def take_pair(state: Gigamons, kind: str, story: Story) -> Gigamons:
    if kind == "polymon":
        return replace(state, phase="partner")
    seat = state.turn
    text = msg("{player} takes 2 {elemon}s.", player=who(seat), elemon=NAMES[kind])
    taken = Event(text, seat, icon=kind, cue=kind, deed="match", todo=True)
    story.append(replace(taken, picture=(kind, kind, "to", who(seat)), line="pair"))
    state = _take(state, kind, 2, story)
    if kind in SWITCHED_OFF[state.powers]:
        story.append(
            Event(NO_POWER, seat, icon="skip", why="powers-off", line=QUIET, picture=(kind, "skip"))
        )
        return finish_match(state, story)
    if kind == "electromon":
        return finish_match(state, story, again=True)
    if kind == "hydromon" and state.grid_has_tile:
        text = msg("Only {player} may look.", player=who(seat))
        peek = Event(text, seat, headline=msg("Eyes shut!"), icon="eyes", why="hydromon", todo=True)
        story.append(replace(peek, picture=("eyes-shut",), line=QUIET))
    return offer(replace(state, phase=_ASKS[kind]), story)


def take_with_polymon(state: Gigamons, kind: str, story: Story) -> Gigamons:
    player = who(state.turn)
    text = msg("{player} takes Polymon and {elemon}. No power.", player=player, elemon=NAMES[kind])
    if kind == "polymon":
        text = msg("{player} takes 2 Polymons. No power.", player=player)
    taken = Event(text, state.turn, icon="polymon", cue="polymon", why="polymon", deed="match")
    story.append(
        replace(
            taken,
            todo=True,
            picture=("polymon", kind, "to", player),
            line="wild-pair",
        )
    )
    return finish_match(_take(_take(state, "polymon", 1, story), kind, 1, story), story)


def offer(state: Gigamons, story: Story) -> Gigamons:
    """Leaves the pending power to be asked, or skips it when it has nothing to act on."""
    if state.over:
        return state
    if state.wanted and not (state.wanted in state.opponents_tiles() and state.held_by(state.turn)):
        state = replace(state, phase="aeromon-take", wanted=None)
    match state.phase:
        case "floramon" if not state.pile:
            lack = msg("The pile is empty, so Floramon has no gift.")
        case "pyromon" if not state.opponents_tiles():
            lack = msg("There is no Elemon to burn.")
        case "aeromon-take" if not (state.opponents_tiles() and state.held_by(state.turn)):
            lack = msg("There is no Elemon to swap.")
        case "hydromon" | "geomon" if not state.grid_has_tile:
            lack = msg("The grid is empty, so the power is skipped.")
        case _:
            return state
    story.append(Event(lack, state.turn, icon="skip", why="no-target", line="no-power"))
    return finish_match(state, story)


def skip(state: Gigamons, story: Story) -> Gigamons:
    text = msg("{player} leaves the power unused.", player=who(state.turn))
    story.append(Event(text, state.turn, icon="skip", line="no-power"))
    return finish_match(state, story)


def floramon(state: Gigamons, kind: str, story: Story) -> Gigamons:
    seat = state.turn
    text = msg("{player} keeps the {elemon} from the pile.", player=who(seat), elemon=NAMES[kind])
    gift = Event(text, seat, icon=kind, why="floramon", deed="gift", todo=True)
    story.append(replace(gift, picture=("stack", kind, "to", who(seat)), line="gift"))
    return finish_match(_take(replace(state, pile=state.pile - 1), kind, 1, story), story)


def pyromon(state: Gigamons, victim: int, kind: str, story: Story) -> Gigamons:
    text = msg(
        "{player} puts one {elemon} back in the box.", player=who(victim), elemon=NAMES[kind]
    )
    burn = Event(
        text, state.turn, icon="pyromon", cue="bad", why="pyromon", deed="burn", line="burn"
    )
    picture = (who(victim), kind, "to", "bin")
    story.append(replace(burn, headline=msg("Burn!"), todo=True, giver=victim, picture=picture))
    return finish_match(state.discarding(victim, kind, 1), story)


def aeromon(state: Gigamons, other: int, taken: str, given: str, story: Story) -> Gigamons:
    seat = state.turn
    text = msg(
        "{player} gives {given} to {other} and takes {taken}.",
        player=who(seat),
        other=who(other),
        given=NAMES[given],
        taken=NAMES[taken],
    )
    swap = Event(text, seat, icon="aeromon", why="aeromon", deed="swap", todo=True, giver=other)
    picture = (who(seat), given, "to", who(other), THEN, who(other), taken, "to", who(seat))
    story.append(replace(swap, headline=msg("Swap!"), line="swap", picture=picture))
    state = state.with_tiles(other, taken, -1).with_tiles(seat, taken, 1)
    return finish_match(state.with_tiles(seat, given, -1).with_tiles(other, given, 1), story)


def hydromon(state: Gigamons, story: Story) -> Gigamons:
    story.append(
        Event(
            msg("Eyes open, everyone."),
            state.turn,
            icon="eyes",
            deed="peek",
            line="eyes-open",
            picture=("eyes",),
        )
    )
    return finish_match(state, story)


def geomon(state: Gigamons, story: Story) -> Gigamons:
    text = msg("Nobody may touch {player}'s rock.", player=who(state.turn))
    story.append(Event(text, state.turn, icon="rock", why="geomon", deed="rock", line=QUIET))
    return finish_match(replace(state, rocks=put(state.rocks, state.turn, True)), story)


def _take(state: Gigamons, kind: str, count: int, story: Story) -> Gigamons:
    state = state.with_tiles(state.turn, kind, count)
    if state.face_down[KINDS.index(kind)] < 0:
        text = msg(
            "There are only 6 {elemon}s, so an earlier entry must be wrong.", elemon=NAMES[kind]
        )
        story.append(
            Event(
                text,
                headline=msg("Too many!"),
                icon=kind,
                cue="error",
                why="seventh-tile",
                picture=("warning", "7", kind),
            )
        )
        return doubted(state, story)
    return state
