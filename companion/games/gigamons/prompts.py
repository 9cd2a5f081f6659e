"""What Gigamons shows and asks."""

from collections.abc import Iterable
from dataclasses import replace
from typing import assert_never

from companion.games.game import keeping_of
from companion.games.gigamons import scores
from companion.games.gigamons.just_play import FLIP_TWO, turn_over_two
from companion.games.gigamons.state import KEYS, KINDS, NAMES, ROCKS, Gigamons
from companion.games.keeping import END_THE_GAME
from companion.games.seats import leaders, who
from companion.games.view import Choice, Picture, Prompt, View
from companion.i18n import msg, msg_as

# Each Elemon has one place on the box's ring, whatever is asked. Wild Polymon is in most matches.
_PRESSES = dict(zip(KINDS, (1, -1, 2, -2, 3, -3, 4), strict=True))


def _each_kind(verb: str, claims: bool = False) -> tuple[Choice, ...]:
    return tuple(
        Choice(
            f"{verb}:{kind}",
            NAMES[kind],
            kind,
            presses=_PRESSES[kind],
            place=place,
            key=KEYS[kind],
            claims=NAMES[kind] if claims else "",
        )
        for place, kind in enumerate(KINDS)
    )


_FLIP = (Choice("miss", msg("No match"), "miss"), *_each_kind("pair", claims=True))
_PAIRS, _KINDS = _each_kind("pair"), _each_kind("kind")
_PARTNERS = tuple(replace(kind, claims=NAMES["polymon"]) for kind in _KINDS)
_SKIP = Choice("skip", msg("Skip it"), "skip", presses=-4, key=0)
_PEEKED = Choice("done", msg("Peek done"), "done")
_PLACED = Choice("done", msg("Rock placed"), "done")
_HOW_TO_ENTER = msg("A pair? Pick its picture. If one is wild, Polymon first.")

_PICTURES: dict[str, Picture] = {
    "partner": ("polymon", "plus", "question"),
    "floramon": ("stack", "to", "question"),
    "pyromon": ("pyromon", "question"),
    "aeromon-take": ("aeromon", "question"),
    "aeromon-give": ("aeromon", "to", "question"),
    "hydromon": ("eyes", "4"),
    "geomon": ("rock", "to", "grid"),
}


def view(state: Gigamons) -> View:
    players, keeping = scores.players(state), keeping_of(False, state.pairs_only)
    if not state.over:
        return View(state.turn, state.pile, players, _prompt(state), keeping=keeping)
    ranks = scores.ranks(state)
    reason: tuple[str, ...] = (scores.why_it_ended(state),)
    if not state.has_champion:
        reason += (scores.why_they_won(ranks),)
    return View(
        state.turn, state.pile, players, None, leaders(ranks), reason=reason, keeping=keeping
    )


def _prompt(state: Gigamons) -> Prompt:
    player, obvious = who(state.turn), None
    choices: tuple[Choice, ...]
    match state.phase:
        case "flip" | "turn" | "tally" | "count":  # the last three are not asked here
            return _flip(state)
        case "whose":
            return _whose(state)
        case "partner":
            text, choices = msg("Which tile came with Polymon?"), _PARTNERS
            brief = msg_as("oled", "With Polymon?")
        case "floramon":
            text = msg("{player}, take the top tile of the pile. Which is it?", player=player)
            brief, choices = msg_as("oled", "Draw a tile"), (*_KINDS, _SKIP)
        case "pyromon":
            text = msg("Which Elemon does {player} burn?", player=player)
            brief, choices = msg_as("oled", "Burn which?"), _tiles(state.opponents_tiles(), _SKIP)
        case "aeromon-take":
            text = msg("Which Elemon does {player} take in a swap?", player=player)
            brief, choices = msg_as("oled", "Swap: take?"), _tiles(state.opponents_tiles(), _SKIP)
        case "aeromon-give":
            text = msg("Which Elemon does {player} give in the swap?", player=player)
            brief = msg_as("oled", "Swap: give?")
            choices = _tiles((state.turn, kind) for kind in state.held_by(state.turn))
        case "hydromon":
            text = msg("{player}, peek at 4 tiles.", player=player)
            brief, choices, obvious = msg_as("oled", "Peek at 4"), (_PEEKED,), "done"
        case "geomon":
            text = msg("{player}, put a rock on a tile.", player=player)
            if sum(state.rocks) >= ROCKS:
                text = msg(
                    "{player}, put a rock on a tile. All 3 are out: use a coin.", player=player
                )
            brief, choices, obvious = msg_as("oled", "Place a rock"), (_PLACED, _SKIP), "done"
        case _:
            assert_never(state.phase)
    picture = _PICTURES[state.phase]
    return Prompt(
        state.phase, text, choices, brief, obvious, may_go_on=not obvious, picture=picture
    )


def _flip(state: Gigamons) -> Prompt:
    obvious: str | None = "miss"
    text, choices, brief = turn_over_two(state.turn), _FLIP, FLIP_TWO
    if state.pairs_only:
        text = msg("Enter each pair that is found.")
        choices, brief, obvious = _PAIRS, msg_as("oled", "Found a pair?"), None
    ending: str | None = END_THE_GAME if state.is_unheeded else None
    if not (state.pile or state.counts_add_up):
        ending = msg("No more matches")
    return Prompt(
        "flip",
        text,
        choices,
        brief,
        obvious,
        ending=ending,
        hint=_HOW_TO_ENTER,
        opens_turn=True,
        to_anyone=state.pairs_only,
        picture=("flip", "flip", "question") if state.pairs_only else ("flip",),
    )


def _whose(state: Gigamons) -> Prompt:
    """The fewer misses it takes for the turn to reach a player, the likelier they are."""
    name = NAMES[state.found]
    choices = tuple(
        Choice(f"player:{seat}", who(seat), seat=seat, presses=misses + 1, claims=name)
        for misses, seat in enumerate(state.in_play)
    )
    text = msg("Who found the {elemon} pair?", elemon=name)
    return Prompt(
        "whose",
        text,
        choices,
        msg_as("oled", "Whose pair?"),
        columns=2,
        may_go_on=True,
        to_anyone=True,
        picture=(state.found, state.found, "to", "question"),
    )


def _tiles(tiles: Iterable[tuple[int, str]], *more: Choice) -> tuple[Choice, ...]:
    found = (
        Choice(f"tile:{seat}:{k}", NAMES[k], k, seat, presses=_PRESSES[k], key=KEYS[k])
        for seat, k in tiles
    )
    return (*found, *more)
