"""What each player holds, and who wins by it."""

from collections.abc import Sequence
from functools import lru_cache

from companion.games.gigamons.state import KINDS, NAMES, SET, Gigamons
from companion.games.gigamons.summoning import ending
from companion.games.keeping import PLAYERS_ENDED_IT
from companion.games.seats import leaders, who
from companion.games.view import Badge, Player
from companion.i18n import msg

ROCK_OUT = msg("Rock out")


def players(state: Gigamons) -> tuple[Player, ...]:
    return tuple(map(_player, state.gigamons, state.elemons, state.rocks))


def ranks(state: Gigamons) -> list[tuple[int, int]]:
    return [(len(owned), sum(state.elemons[seat])) for seat, owned in enumerate(state.gigamons)]


def why_it_ended(state: Gigamons) -> str:
    is_early = state.ended and not state.has_champion
    return PLAYERS_ENDED_IT if is_early or state.phase == "count" else ending(state).text


def why_they_won(ranks: Sequence[tuple[int, int]]) -> str:
    """A rank is a player's Gigamons, then their Elemons."""
    seat, *sharers = leaders(ranks)
    if sharers:
        return msg("Gigamons and Elemons are both level.")
    if len(leaders([rank[:1] for rank in ranks])) == 1:
        return msg("{player} has the most Gigamons.", player=who(seat))
    return msg("Gigamons are level, and {player} has the most Elemons.", player=who(seat))


def deeds_held(state: Gigamons, seat: int) -> dict[str, int]:
    if state.light or state.tally:
        return {"summon": state.tally[seat]} if seat < len(state.tally) else {}
    return {"summon": len(state.gigamons[seat])}


@lru_cache(maxsize=16)  # a step changes one or two players' tiles
def _player(owned: tuple[str, ...], elemons: tuple[int, ...], has_rock_out: bool) -> Player:
    held = {kind: count for kind, count in zip(KINDS, elemons, strict=True) if count}
    badges = [Badge(f"giga-{kind}", msg("{elemon} Gigamon", elemon=NAMES[kind])) for kind in owned]
    badges += (Badge(kind, NAMES[kind], count) for kind, count in held.items())
    if has_rock_out:
        badges.append(Badge("rock", ROCK_OUT))
    nearest = max((count for kind, count in held.items() if kind not in owned), default=0)
    progress = (min(nearest, SET), SET)
    return Player(len(owned), held, tuple(badges), {"gigamons": owned}, progress=progress)
