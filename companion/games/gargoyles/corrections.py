"""Fix the table, for Gargoyles with scores."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from companion.errors import BadInput
from companion.games.game import Story
from companion.games.gargoyles import scores
from companion.games.gargoyles.house_rules import FULL_DECK
from companion.games.gargoyles.just_play import skips_fact, with_skips_corrected
from companion.games.gargoyles.mat import SPACES, same_space
from companion.games.gargoyles.spaces import arrive
from companion.games.gargoyles.state import Gargoyles
from companion.games.gargoyles.turns import begin_turn, drop_the_question, next_turn, serve_skips
from companion.games.keeping import doubted
from companion.games.seats import TABLE, pawns_lost, who
from companion.games.view import Event, Fact
from companion.i18n import msg

MOST_CARDS = 64


def without_cards(state: Gargoyles, story: Story) -> Gargoyles:
    """A question about a card or a flight has no answer once the pile is empty."""
    if state.phase not in ("battle", "card", "castle"):
        return state
    return _land_again(state, story) if state.follows(state.turn) else next_turn(state, story)


def swap_mat(state: Gargoyles, mat: Sequence[str], story: Story) -> Gargoyles:
    """Pawns and homes keep their spaces. A pawn whose space is in doubt is lost."""
    text = msg("The mat has been changed. Check where the pawns are.")
    story.append(Event(text, icon="pencil", todo=True))
    stood_on = state.mat[state.pawns[state.turn]]
    homes = tuple(same_space(state.mat, mat, home)[0] for home in state.homes)
    pawns, certain = zip(*(same_space(state.mat, mat, pawn) for pawn in state.pawns), strict=True)
    if lost := [seat for seat in range(state.seats) if state.follows(seat) and not certain[seat]]:
        story.append(Event(pawns_lost(lost), icon="move", why="lost-pawn"))
    lost = sorted((*state.lost, *lost))
    state = replace(state, mat=tuple(mat), homes=homes, pawns=pawns, lost=tuple(lost))
    is_landing = state.phase in ("battle", "card", "castle") and state.follows(state.turn)
    differs = mat[pawns[state.turn]] != stood_on
    return _land_again(state, story) if is_landing and differs else state


def facts(state: Gargoyles) -> list[Fact]:
    found = [
        Fact("pile", TABLE, msg("Cards in the pile"), state.pile, state.deck_size, icon="pile")
    ]
    for seat in range(state.seats):
        for name, label, count, icon in (
            ("gargoyles", scores.GARGOYLES, state.gargoyles[seat], "gargoyle"),
            ("villains", scores.VILLAINS, state.villains[seat], "villain"),
        ):
            most = max(MOST_CARDS, count)
            found.append(
                Fact(f"{name}:{seat}", who(seat), label, count, most, icon=icon, seat=seat)
            )
        if state.mat:
            found.append(_pawn_fact(state, seat))
        found.append(skips_fact(state, seat))
    return found


def _pawn_fact(state: Gargoyles, seat: int) -> Fact:
    pawn, options = (
        state.pawns[seat],
        [
            msg("{number}: {space}", number=number, space=SPACES[space])
            for number, space in enumerate(state.mat, start=1)
        ],
    )
    if not state.follows(seat):  # it stands on a last option, so that any space is a change
        pawn = len(options)
        options.append(msg("Not known"))
    most = len(options) - 1
    return Fact(
        f"pawn:{seat}", who(seat), msg("Pawn"), pawn, most, tuple(options), "pawn", seat=seat
    )


def correct(state: Gargoyles, changes: Mapping[str, int], story: Story) -> Gargoyles:
    # A castle ends the game only on an empty deck, so cards put back reopen it.
    reopens = "over" in changes or (not state.pile and "pile" in changes)
    if reopens and state.phase == "count":
        state = begin_turn(replace(state, tally=()), state.turn)
    if "turn" in changes and state.pile < state.deck_size and not state.over:
        state = doubted(state, story)  # somebody's turn went by
    elif "turn" in changes:
        state = drop_the_question(state, story)
    held_before, state = state.cards_held, _edit(state, changes)
    deck_size = max(state.deck_size, FULL_DECK)  # a smaller one may have been set by mistake
    if state.cards_held > max(held_before, deck_size):
        raise BadInput(scores.too_many(state.cards_held, deck_size))
    if reopens:
        state = replace(state, over=False, finisher=None, ended_early=False)
    if state.phase == "count":
        return state
    if "turn" in changes:
        return begin_turn(replace(state, flier=None), changes["turn"])
    if state.over:
        return state
    if state.phase == "move" and (reopens or f"skips:{state.turn}" in changes):
        return serve_skips(state, state.turn, story)
    # The pawn may also have been moved off its castle while the game was over.
    moved = f"pawn:{state.turn}" in changes or (reopens and state.phase == "castle")
    if moved and state.phase in ("landing", "battle", "card", "castle"):
        return _land_again(state, story)
    return state if state.pile else without_cards(state, story)


def _edit(state: Gargoyles, changes: Mapping[str, int]) -> Gargoyles:
    def edited(name: str, counts: Sequence[int]) -> tuple[int, ...]:
        return tuple(changes.get(f"{name}:{seat}", count) for seat, count in enumerate(counts))

    if "pile" in changes:
        state = replace(state, pile=changes["pile"], unseen_draws=0, pile_unknown=False)
    return replace(
        with_skips_corrected(state, changes),
        gargoyles=edited("gargoyles", state.gargoyles),
        villains=edited("villains", state.villains),
        pawns=edited("pawn", state.pawns),
        lost=tuple(seat for seat in state.lost if f"pawn:{seat}" not in changes),
    )


def _land_again(state: Gargoyles, story: Story) -> Gargoyles:
    return arrive(replace(state, battle_won=False), story)
