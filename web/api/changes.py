"""Each change that the API takes: the fields of its body, and what it asks of the table."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from companion.errors import BadInput, StaleRevision
from companion.games import GAMES
from companion.games.seats import no_such_seat
from companion.i18n import languages, msg
from companion.i18n.catalogues import catalogue
from companion.model.preferences import Preferences, Shelved
from companion.model.setup import check_mat, find_game, set_up
from companion.model.snapshot import Snapshot
from companion.table import (
    Table,
    countdown,
    matches,
    moves,
    people,
    plain_spinner,
    rewind,
    seat_moves,
)
from web.common.bodies import check_one_of

Change = Callable[..., Snapshot]
Declared = TypeVar("Declared", bound=Change)

# By route. After the table, a function's parameters are the fields of the request's body.
CHANGES: dict[str, Change] = {}


def _at(route: str) -> Callable[[Declared], Declared]:
    def declare(change: Declared) -> Declared:
        CHANGES[route] = change
        return change

    return declare


@_at("matches")
def start(
    table: Table,
    game: str,
    players: list[str],
    first: int | None = None,
    rules: dict[str, Any] | None = None,
    mat: list[str] | None = None,
    homes: list[int] | None = None,
    light: bool = False,
    keeping: str | None = None,
    revision: int | None = None,
    symbols: list[str] | None = None,
    shelve: bool | None = None,
) -> Snapshot:
    shelved = table.snapshot.preferences.shelved((rules or {}).get("title"))
    if shelved and shelved.game == game:
        rules = _with_the_shelfs(shelved, rules or {}, len(players))
    setup = set_up(
        game, players, first=first, rules=rules, light=light, mat=mat, homes=homes, keeping=keeping
    )
    return matches.start(table, setup, revision, symbols or (), shelve)


@_at("rematch")
def rematch(table: Table, revision: int) -> Snapshot:
    return matches.rematch(table, revision)


@_at("resume")
def resume(table: Table, revision: int, match: int) -> Snapshot:
    return matches.resume(table, match, revision)


@_at("hide")
def hide(table: Table, match: int, hidden: bool) -> Snapshot:
    return matches.hide(table, match, hidden)


@_at("actions")
def choose(table: Table, revision: int, choice: str) -> Snapshot:
    return table.play(revision, moves.choose, choice, table.draw)


@_at("points")
def add_points(table: Table, revision: int, seat: int, points: int) -> Snapshot:
    return table.play(revision, moves.add_points, seat, points)


@_at("rounds")
def enter_round(
    table: Table, revision: int, points: list[int | None], round: int | None = None
) -> Snapshot:
    return table.play(revision, moves.enter_round, points, round)


@_at("pause")
def pause(table: Table, paused: bool) -> Snapshot:
    return countdown.set_paused(table, paused)


@_at("end")
def end(table: Table, revision: int) -> Snapshot:
    return table.play(revision, moves.end)


@_at("undo")
def undo(table: Table, revision: int) -> Snapshot:
    return rewind.undo(table, revision)


@_at("redo")
def redo(table: Table, revision: int) -> Snapshot:
    return rewind.redo(table, revision)


@_at("rewind")
def go_back(table: Table, revision: int, step: int) -> Snapshot:
    return rewind.go_back(table, step, revision)


@_at("turn")
def name_turn(table: Table, revision: int, seat: int) -> Snapshot:
    return table.play(revision, seat_moves.name_turn, seat)


@_at("go-on")
def go_on(table: Table, revision: int) -> Snapshot:
    return table.play(revision, seat_moves.go_on, table.draw)


@_at("hand-over")
def hand_over(table: Table, revision: int, seat: int) -> Snapshot:
    return table.play(revision, seat_moves.hand_over, seat, table)


@_at("remedies")
def apply_remedy(table: Table, revision: int, remedy: str) -> Snapshot:
    return table.play(revision, moves.remedy, remedy)


@_at("fixes")
def fix(
    table: Table, revision: int, changes: dict[str, int] | None = None, checked: bool = False
) -> Snapshot:
    if changes is None and not checked:
        raise _lacking("changes", msg("an object"))
    return table.play(revision, moves.correct, changes or {}, checked)


@_at("seats")
def change_seats(
    table: Table,
    revision: int,
    out: int | None = None,
    back: int | None = None,
    add: str | None = None,
) -> Snapshot:
    check_one_of(out=out, back=back, add=add)
    if out is not None:
        return table.play(revision, seat_moves.sit_out, out)
    if back is not None:
        return table.play(revision, seat_moves.come_back, back)
    return table.play(revision, seat_moves.join, add or "")


@_at("names")
def rename(
    table: Table,
    revision: int,
    players: list[str] | None = None,
    renamed: dict[str, str] | None = None,
) -> Snapshot:
    check_one_of(players=players, renamed=renamed)
    if renamed is None:
        return people.rename(table, players or [], revision)
    # The revision makes sure that these are still the names when the change is made.
    seated = moves.on_the_table(table.snapshot).match.names
    names = {str(seat): name for seat, name in enumerate(seated)}
    if not renamed.keys() <= names.keys():
        raise no_such_seat(len(names))
    return people.rename(table, list((names | renamed).values()), revision)


@_at("respell")
def respell(table: Table, old: str, new: str) -> Snapshot:
    return people.respell(table, old, new)


@_at("respell/undo")
def undo_respelling(table: Table, old: str | None = None, new: str | None = None) -> Snapshot:
    if old is None and new is None:
        return people.undo_respelling(table)
    if old is None or new is None:
        raise _lacking("old" if old is None else "new", msg("text"))
    return people.undo_respelling(table, (old, new))


@_at("people")
def introduce(
    table: Table, name: str, symbol: str | None = None, say_as: str | None = None
) -> Snapshot:
    if symbol is None and say_as is None:
        raise BadInput(msg("The request needs “symbol” or “say_as”, or both."))
    return people.introduce(table, name, symbol, say_as)


@_at("shelf")
def change_the_shelf(
    table: Table, remove: str | None = None, put: dict[str, Any] | None = None
) -> Snapshot:
    check_one_of(remove=remove, put=put)
    if remove is not None:
        return table.prefer(lambda old: old.unshelving(remove))
    game = next(game for game in GAMES.values() if game.own_rules)
    assert game.own_rules is not None
    rules = game.own_rules.check(put or {})
    return table.prefer(
        lambda old: old.shelving(game.id, rules, None if old.shelved(rules["title"]) else True)
    )


@_at("mat")
def save_mat(
    table: Table, game: str, mat: list[str], follow_pawns: bool = True, was: list[str] | None = None
) -> Snapshot:
    check_mat(find_game(game), mat, taught=True)

    def saving(old: Preferences) -> Preferences:
        if was is not None and list(old.usual_play(game).mat) not in (was, mat):
            raise StaleRevision(
                msg("Someone else has just saved another mat. Save again to replace it.")
            )
        return old.with_mat(game, mat, follow_pawns)

    return table.prefer(saving)


@_at("apply-mat")
def apply_mat(table: Table, revision: int) -> Snapshot:
    return table.play(revision, moves.swap_mat, table.snapshot.preferences)


@_at("language")
def set_language(table: Table, language: str) -> Snapshot:
    if language not in languages():
        known = ", ".join(languages())
        raise BadInput(msg("The box speaks these languages: {languages}.", languages=known))
    catalogue(language)  # read here, and not in the middle of the panel's next frame
    return table.prefer(lambda old: replace(old, language=language))


@_at("spinner")
def use_spinner(table: Table, action: str) -> Snapshot:
    return plain_spinner.use_spinner(table, action)


@_at("dismiss")
def dismiss(table: Table) -> Snapshot:
    return table.dismiss_report()


def _lacking(field: str, kind: str) -> BadInput:
    return BadInput(msg("The request needs “{field}”, which is {kind}.", field=field, kind=kind))


def _with_the_shelfs(shelved: Shelved, given: dict[str, Any], seats: int) -> dict[str, Any]:
    """Rules that are left out come from the shelf."""
    own_rules = GAMES[shelved.game].own_rules
    assert own_rules is not None
    return own_rules.as_given(own_rules.reseated(shelved.rules, [None] * seats)) | given
