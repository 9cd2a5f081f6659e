"""Fix the table, for Gigamons with scores."""

from collections.abc import Mapping
from dataclasses import replace

from companion.errors import BadInput
from companion.games.game import Story
from companion.games.gigamons.powers import offer
from companion.games.gigamons.scores import ROCK_OUT
from companion.games.gigamons.state import EACH, FULL_PILE, KINDS, NAMES, SET, TO_WIN, Gigamons
from companion.games.gigamons.summoning import begin_turn, summon_all, summon_and_refill
from companion.games.keeping import doubted
from companion.games.seats import TABLE, add, who, yes_no_fact
from companion.games.view import Fact
from companion.i18n import msg


def facts(state: Gigamons) -> list[Fact]:
    found = [Fact("pile", TABLE, msg("Tiles in the pile"), state.pile, FULL_PILE, icon="pile")]
    for seat in range(state.seats):
        theirs = _tile_facts(f"elemons:{seat}", who(seat), state.elemons[seat])
        theirs.append(yes_no_fact(f"rock:{seat}", who(seat), ROCK_OUT, state.rocks[seat], "rock"))
        found += (replace(fact, seat=seat) for fact in theirs)
    for kind in KINDS:
        found += _owner_facts(state, kind)
    gone = _tile_facts("gone", msg("Discarded or burnt"), state.gone)
    return [*found, *(replace(fact, is_aside=True) for fact in gone)]


def _tile_facts(prefix: str, group: str, counts: tuple[int, ...]) -> list[Fact]:
    found = []
    for kind, count in zip(KINDS, counts, strict=True):
        label = msg("{elemon}s", elemon=NAMES[kind])
        found.append(Fact(f"{prefix}:{kind}", group, label, count, max(EACH, count), icon=kind))
    return found


def correct(state: Gigamons, changes: Mapping[str, int], story: Story) -> Gigamons:
    turn = changes.get("turn", state.turn)
    edited = _edit(state, changes)
    _check_is_possible(state, edited)
    state = _spending(state, edited, changes)
    if turn != state.turn:
        if state.phase != "flip":
            state = doubted(state, story)
        if state.phase not in ("flip", "whose", "partner"):
            # The pair was taken, so its summons and refill stand; only the power is dropped.
            finished = summon_and_refill(state, story)
            state = replace(finished, pile=changes.get("pile", finished.pile))
        state = begin_turn(state, turn, story)
    if state.phase in ("flip", "whose", "count") or state.ended:
        return summon_all(state, story)
    return offer(summon_all(state, story, only_the_others=True), story)  # the power comes first


def _check_is_possible(before: Gigamons, state: Gigamons) -> None:
    for index, kind in enumerate(KINDS):
        was, now = (sum(held[index] for held in at.elemons) for at in (before, state))
        if now > max(was, EACH):
            text = msg(
                "That makes {total} {elemon}s, but there are 6.", total=now, elemon=NAMES[kind]
            )
            raise BadInput(text)
    if sum(len(owned) >= TO_WIN for owned in state.gigamons) > 1:
        raise BadInput(msg("Only one player can have three Gigamons, since that ends the game."))


def _owner_facts(state: Gigamons, kind: str) -> list[Fact]:
    label, icon, seats = NAMES[kind], f"giga-{kind}", range(state.seats)
    owns = [kind in owned for owned in state.gigamons]
    if not state.stealing:
        label = msg("{elemon} Gigamon", elemon=label)
        each = (yes_no_fact(f"owns:{s}:{kind}", who(s), label, owns[s], icon) for s in seats)
        return [replace(fact, seat=seat) for seat, fact in enumerate(each)]
    owner = owns.index(True) + 1 if any(owns) else 0
    options = (msg("Nobody"), *map(who, seats))
    return [Fact(f"owner:{kind}", msg("Gigamons"), label, owner, state.seats, options, icon)]


def _edit(state: Gigamons, changes: Mapping[str, int]) -> Gigamons:
    def tiles(prefix: str, counts: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(changes.get(f"{prefix}:{k}", n) for k, n in zip(KINDS, counts, strict=True))

    def owns(seat: int, kind: str) -> bool:
        if f"owner:{kind}" in changes:
            return changes[f"owner:{kind}"] == seat + 1
        return bool(changes.get(f"owns:{seat}:{kind}", kind in state.gigamons[seat]))

    seats = range(state.seats)
    return replace(
        state,
        pile=changes.get("pile", state.pile),
        elemons=tuple(tiles(f"elemons:{seat}", state.elemons[seat]) for seat in seats),
        gone=tiles("gone", state.gone),
        gigamons=tuple(tuple(kind for kind in KINDS if owns(seat, kind)) for seat in seats),
        rocks=tuple(bool(changes.get(f"rock:{seat}", state.rocks[seat])) for seat in seats),
        ended=state.ended and "over" not in changes,
    )


def _spending(before: Gigamons, state: Gigamons, changes: Mapping[str, int]) -> Gigamons:
    """A summons that is taken back, or added, takes its three spent tiles with it."""
    for index, kind in enumerate(KINDS):
        was, now = (sum(kind in owned for owned in at.gigamons) for at in (before, state))
        if f"gone:{kind}" not in changes:
            most = max(0, state.face_down[index])
            spent = max(-state.gone[index], min(SET * (now - was), most))
            state = replace(state, gone=add(state.gone, index, spent))
    return state
