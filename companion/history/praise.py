"""Something true and good to say to each player at the finish."""

from collections import Counter
from collections.abc import Iterator, Sequence

from companion.games import GAMES
from companion.i18n import msg_as
from companion.model.match import Match, Step

GOOD_COMPANY = msg_as("praise, after a name", "was great company")


def praise(match: Match, steps: Sequence[Step]) -> tuple[str, ...]:
    """Each player's deed that stands out most from the others', a different one where possible."""
    game, seats = GAMES[match.setup.game], range(len(match.names))
    if game.praise is None:
        return (GOOD_COMPANY,) * len(seats)
    deeds = game.praise.deeds
    done = Counter((event.seat, event.deed) for step in _standing(steps) for event in step.events)
    for seat in seats if steps else ():
        for deed, count in game.praise.held(game.load(steps[-1].state), seat).items():
            done[seat, deed] = count
    told: set[str] = set()
    lines: list[str] = []
    for seat in seats:
        ranks = {
            deed: (deed not in told, done[seat, deed] / max(done[other, deed] for other in seats))
            for deed in deeds
            if done[seat, deed]
        }
        if not ranks:
            lines.append(GOOD_COMPANY)
            continue
        deed = max(ranks, key=ranks.__getitem__)
        told.add(deed)
        lines.append(deeds[deed](done[seat, deed]))
    return tuple(lines)


def _standing(steps: Sequence[Step]) -> Iterator[Step]:
    """Leaves out those that were entered again for another player."""
    replayed_from = None
    for step in reversed(steps):
        if replayed_from is None or step.id <= replayed_from:
            replayed_from = step.replayed_from
            yield step
