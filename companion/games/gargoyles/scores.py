"""What each player holds, and who wins by it."""

from companion.games.gargoyles.spaces import TOP_SCORES_EQUAL
from companion.games.gargoyles.state import Gargoyles
from companion.games.keeping import PLAYERS_ENDED_IT
from companion.games.seats import leaders, who
from companion.games.view import Badge, Board, Player, View
from companion.i18n import msg, msg_count

GARGOYLES, VILLAINS, TURNS_TO_MISS = msg("Gargoyles"), msg("Villains"), msg("Turns to miss")


def owed(state: Gargoyles, seat: int) -> tuple[Badge, ...]:
    return (Badge("sleep", TURNS_TO_MISS, state.skips[seat]),) if state.skips[seat] else ()


def players(state: Gargoyles) -> tuple[Player, ...]:
    return tuple(_player(state, seat) for seat in range(state.seats))


def board(state: Gargoyles) -> Board | None:
    return Board(state.mat, state.pawns, state.homes, state.lost) if state.mat else None


def result(state: Gargoyles) -> View:
    winners = leaders([(score,) for score in state.scores])
    reason = (*_why_it_ended(state), _why_they_won(state, winners))
    pile = None if state.light else state.pile
    return View(state.turn, pile, players(state), None, winners, board(state), reason)


def deeds_held(state: Gargoyles, seat: int) -> dict[str, int]:
    counted = state.tally[2 * seat : 2 * seat + 1]
    return {"gargoyle": sum(counted) if state.light else state.gargoyles[seat]}


def too_many(total: int, deck_size: int) -> str:
    return msg("That makes {total} cards, but the deck has {most}.", total=total, most=deck_size)


def _player(state: Gargoyles, seat: int) -> Player:
    gargoyles, villains = state.gargoyles[seat], state.villains[seat]
    held = (Badge("gargoyle", GARGOYLES, gargoyles), Badge("villain", VILLAINS, villains))
    return Player(
        gargoyles - villains,
        holds={"gargoyle": gargoyles, "villain": villains},
        badges=(*(badge for badge in held if badge.count), *owed(state, seat)),
        extras={"position": state.pawns[seat]} if state.mat else {},
    )


def _why_it_ended(state: Gargoyles) -> list[str]:
    if state.finisher is not None:
        return [msg("{player} reached a castle with no cards left.", player=who(state.finisher))]
    return [PLAYERS_ENDED_IT] if state.ended_early else []  # format 1 did not record why


def _why_they_won(state: Gargoyles, winners: tuple[int, ...]) -> str:
    if len(winners) > 1:
        return TOP_SCORES_EQUAL
    [seat] = winners
    return msg(
        "{player} has the top score: {gargoyles}, {villains}.",
        player=who(seat),
        gargoyles=msg_count("{count} Gargoyle", "{count} Gargoyles", state.gargoyles[seat]),
        villains=msg_count("{count} villain", "{count} villains", state.villains[seat]),
    )
