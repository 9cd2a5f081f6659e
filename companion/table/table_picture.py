"""Fix the table, described once for the box and the phone."""

from dataclasses import dataclass

from companion.games.view import Fact, Remedy
from companion.model.snapshot import Playing


@dataclass(frozen=True)
class TablePicture:
    """Every fact that can be changed, by where it lies on the table."""

    turn: Fact | None
    middle: list[Fact]  # what belongs to nobody, such as the pile
    by_seat: list[list[Fact]]
    aside: list[Fact]
    ready_made: list[Remedy]
    may_be_checked: bool  # "All this is right" means something


def picture_of_the_table(playing: Playing) -> TablePicture:
    fixes, view = playing.game.fixes, playing.view
    facts = fixes.facts(playing.state)
    is_on = view.prompt is not None and not view.prompt.closing
    shared = [fact for fact in facts if fact.seat is None and fact.id != "turn"]
    return TablePicture(
        turn=next((fact for fact in facts if fact.id == "turn" and is_on), None),
        middle=[fact for fact in shared if not fact.is_aside],
        by_seat=[
            [fact for fact in facts if fact.seat == seat] for seat in range(len(view.players))
        ],
        aside=[fact for fact in shared if fact.is_aside],
        ready_made=[remedy for remedy in fixes.remedies(playing.state) if remedy.kind == "pile"],
        may_be_checked=any(fact.id == "pile" for fact in facts),
    )
