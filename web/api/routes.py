"""The JSON API. Each route reads its body, asks the table, and answers with the state."""

from functools import partial
from typing import Any

from flask import Blueprint, Response

from companion.games.spinners import COLOURS, PICTURES
from companion.model.snapshot import Snapshot
from companion.table import Table
from companion.table.timeline import timeline
from web.api.changes import CHANGES, Change
from web.api.state import (
    Reader,
    StateJson,
    describe_facts,
    describe_people,
    describe_ready_made,
    describe_remedies,
    describe_shelf,
    describe_timeline,
)
from web.api.stream import StreamResponse, Streams
from web.common.bodies import call_with_body
from web.common.language import api_language
from web.common.once import idempotency_key
from web.common.queries import step_asked_for
from web.security.table_code import is_watching, public

_MOST_STEPS = 100


def routes(table: Table) -> Blueprint:
    api = Blueprint("api", __name__, url_prefix="/api")
    state_json = StateJson()
    streams = Streams(table, state_json)

    def answer(snapshot: Snapshot) -> Response:
        return Response(state_json.of(snapshot, _reader()), content_type="application/json")

    def change(make: Change) -> Response:
        key = idempotency_key()
        snapshot = table.once(key, partial(call_with_body, make)) if key else call_with_body(make)
        streams.catch_up()
        return answer(snapshot)

    for route, make in CHANGES.items():
        api.add_url_rule(
            f"/{route}", route, partial(change, partial(make, table)), methods=["POST"]
        )

    @api.get("/state")
    @public
    def state() -> Response:
        return answer(table.snapshot)

    @api.get("/events")
    @public
    def events() -> Response:
        return StreamResponse(streams, _reader())

    @api.get("/facts")
    def facts() -> dict[str, Any]:
        return describe_facts(table.snapshot, api_language())

    @api.get("/remedies")
    def list_remedies() -> dict[str, Any]:
        return describe_remedies(table.snapshot, api_language())

    @api.get("/people")
    def list_people() -> dict[str, Any]:
        return describe_people(table.snapshot, api_language())

    @api.get("/shelf")
    def list_shelf() -> dict[str, Any]:
        return {
            "shelf": describe_shelf(table.snapshot.preferences),
            "ready": describe_ready_made(api_language()),
            "pictures": list(PICTURES),
            "colours": list(COLOURS),
        }

    @api.get("/timeline")
    def steps() -> dict[str, Any]:
        before = step_asked_for("before")
        stretch = table.read(lambda store: timeline(store, before, _MOST_STEPS))
        return describe_timeline(stretch, api_language())

    return api


def _reader() -> Reader:
    return Reader(api_language(), is_watching())
