"""The JSON API. Each route reads its body, asks the table, and answers with the state."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from flask import Blueprint, Response

from companion.errors import BadInput
from companion.games.seats import no_such_seat
from companion.going_back import timeline
from companion.moves import on_the_table
from companion.new_match import check_mat, find_game, set_up
from companion.snapshot import Snapshot
from companion.table import Table
from companion.words import languages, say
from companion.words.catalogues import catalogue
from web.bodies import Body, idempotency_key
from web.language import api_language
from web.queries import step_asked_for
from web.state import (
    StateJson,
    describe_facts,
    describe_moment,
    describe_people,
    describe_remedies,
    describe_shelf,
    describe_timeline,
)
from web.stream import StreamResponse, Streams

Change = Callable[[Table], Snapshot]
_MOST_STEPS = 100


def routes(table: Table) -> Blueprint:
    api = Blueprint("api", __name__, url_prefix="/api")
    state_json = StateJson()
    streams = Streams(table, state_json)

    def answer(snapshot: Snapshot) -> Response:
        return Response(state_json.of(snapshot, api_language()), content_type="application/json")

    def change(make: Change) -> Response:
        key = idempotency_key()
        snapshot = table.once(key, partial(make, table)) if key else make(table)
        streams.catch_up()
        return answer(snapshot)

    for route, make in _CHANGES.items():
        api.add_url_rule(f"/{route}", route, partial(change, make), methods=["POST"])

    @api.get("/state")
    def state() -> Response:
        return answer(table.snapshot)

    @api.get("/events")
    def events() -> Response:
        return StreamResponse(streams, api_language())

    @api.get("/facts")
    def facts() -> dict[str, Any]:
        return describe_facts(table.snapshot, api_language())

    @api.get("/remedies")
    def list_remedies() -> dict[str, Any]:
        return describe_remedies(table.snapshot, api_language())

    @api.get("/people")
    def list_people() -> dict[str, Any]:
        return describe_people(table.snapshot)

    @api.get("/shelf")
    def list_shelf() -> dict[str, Any]:
        return {"shelf": describe_shelf(table.snapshot.preferences)}

    @api.get("/moments")
    def moments() -> dict[str, Any]:
        return {"moments": [describe_moment(each, api_language()) for each in table.moments()]}

    @api.get("/timeline")
    def steps() -> dict[str, Any]:
        before = step_asked_for("before")
        stretch = table.read(lambda store: timeline(store, before, _MOST_STEPS))
        return describe_timeline(stretch, table.likeliest(), api_language())

    return api


def _start(table: Table) -> Snapshot:
    body = Body(
        "game",
        "players",
        "first",
        "rules",
        "mat",
        "homes",
        "light",
        "keeping",
        "revision",
        "symbols",
    )
    setup = set_up(
        body.required("game", str),
        body.required("players", list, of=str),
        first=body.optional("first", int),
        rules=body.optional("rules", dict),
        light=bool(body.optional("light", bool)),
        mat=body.optional("mat", list, of=str),
        homes=body.optional("homes", list, of=int),
        keeping=body.optional("keeping", str),
    )
    symbols = body.optional("symbols", list, of=str) or ()
    return table.start(setup, body.optional("revision", int), symbols=symbols)


def _command(method: Callable[..., Snapshot], **fields: type) -> Change:
    """A method that takes these fields of the body, and then its revision."""

    def make(table: Table) -> Snapshot:
        body = Body("revision", *fields)
        return method(table, *(body.required(*field) for field in fields.items()), body.revision)

    return make


def _fix(table: Table) -> Snapshot:
    body = Body("revision", "changes")
    return table.correct(body.required("changes", dict, of=int), body.revision)


def _seats(table: Table) -> Snapshot:
    body = Body("revision", "out", "back", "add")
    match body.one_of("out", "back", "add"):
        case "out":
            return table.sit_out(body.required("out", int), body.revision)
        case "back":
            return table.come_back(body.required("back", int), body.revision)
    return table.join(body.required("add", str), body.revision)


def _rename(table: Table) -> Snapshot:
    body = Body("revision", "players", "renamed")
    if body.one_of("players", "renamed") == "players":
        return table.rename(body.required("players", list, of=str), body.revision)
    renamed = body.required("renamed", dict, of=str)
    # The revision makes sure that these are still the names when the change is made.
    names = {str(seat): name for seat, name in enumerate(on_the_table(table.snapshot).match.names)}
    if not renamed.keys() <= names.keys():
        raise no_such_seat(len(names))
    return table.rename(list((names | renamed).values()), body.revision)


def _respell(table: Table) -> Snapshot:
    body = Body("old", "new")
    return table.respell(body.required("old", str), body.required("new", str))


def _undo_respelling(table: Table) -> Snapshot:
    body = Body("old", "new")
    is_named = body.optional("old", str) is not None or body.optional("new", str) is not None
    meant = (body.required("old", str), body.required("new", str)) if is_named else None
    return table.undo_respelling(meant)


def _introduce(table: Table) -> Snapshot:
    body = Body("name", "symbol", "say_as")
    symbol, say_as = body.optional("symbol", str), body.optional("say_as", str)
    if symbol is None and say_as is None:
        raise BadInput(say("The request needs “symbol” or “say_as”, or both."))
    return table.introduce(body.required("name", str), symbol, say_as)


def _unshelve(table: Table) -> Snapshot:
    title = Body("remove").required("remove", str)
    return table.prefer(lambda old: old.unshelving(title))


def _hide(table: Table) -> Snapshot:
    body = Body("match", "hidden")
    return table.hide(body.required("match", int), body.required("hidden", bool))


def _save_mat(table: Table) -> Snapshot:
    body = Body("game", "mat", "follow_pawns")
    game, mat = find_game(body.required("game", str)), body.required("mat", list, of=str)
    follow = body.optional("follow_pawns", bool) is not False
    check_mat(game, mat, taught=True)
    return table.prefer(lambda old: old.with_mat(game.id, mat, follow))


def _set_language(table: Table) -> Snapshot:
    language = Body("language").required("language", str)
    if language not in languages():
        known = ", ".join(languages())
        raise BadInput(say("The box speaks these languages: {languages}.", languages=known))
    catalogue(language)  # read here, and not in the middle of the panel's next frame
    return table.prefer(lambda old: replace(old, language=language))


def _with_no_fields(method: Change) -> Change:
    def make(table: Table) -> Snapshot:
        Body()
        return method(table)

    return make


_CHANGES: dict[str, Change] = {
    "matches": _start,
    "actions": _command(Table.submit, choice=str),
    "undo": _command(Table.undo),
    "redo": _command(Table.redo),
    "end": _command(Table.end),
    "rematch": _command(Table.rematch),
    "resume": _command(Table.resume, match=int),
    "rewind": _command(Table.rewind, step=int),
    "turn": _command(Table.name_turn, seat=int),
    "go-on": _command(Table.go_on),
    "hand-over": _command(Table.hand_over, seat=int),
    "remedies": _command(Table.remedy, remedy=str),
    "apply-mat": _command(Table.apply_mat),
    "points": _command(Table.add_points, seat=int, points=int),
    "shelf": _unshelve,
    "fixes": _fix,
    "seats": _seats,
    "names": _rename,
    "respell": _respell,
    "respell/undo": _undo_respelling,
    "people": _introduce,
    "hide": _hide,
    "mat": _save_mat,
    "language": _set_language,
    "spinner": lambda table: table.use_spinner(Body("action").required("action", str)),
    "dismiss": _with_no_fields(Table.dismiss_report),
}
