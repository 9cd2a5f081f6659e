"""The Settings page and its routes. They only ask: a hold at the box makes each change."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

from flask import Blueprint, Response, render_template, request

from companion.proposals import Proposals
from companion.restoring import MOST_MB, Restoring
from companion.table import Table
from companion.words import Message, words
from web.bodies import Body, OnceEach
from web.language import api_language
from web.queries import offset_asked_for

Json = dict[str, Any]
_PIECE_BYTES = 192 * 1024  # within what the server reads of any request


class _Everyday(Protocol):
    def shown(self) -> Json: ...
    def keyboards(self) -> Mapping[str, str]: ...
    def propose(self, asked: Mapping[str, object]) -> None: ...


class _Networks(Protocol):
    def shown(self, afresh: bool = False) -> Json: ...
    def propose_joining(self, name: str, password: str) -> None: ...
    def propose_forgetting(self, name: str) -> None: ...


class _About(Protocol):
    def shown(self) -> Json: ...
    def report(self) -> str: ...


@dataclass(frozen=True)
class Upkeep:
    version: str
    proposals: Proposals
    everyday: _Everyday
    networks: _Networks
    restoring: Restoring
    about: _About


def routes(table: Table, box: Upkeep) -> Blueprint:
    settings = Blueprint("settings", __name__)
    asked = OnceEach()

    @settings.get("/settings")
    def page() -> str:
        return render_template(
            "settings.html",
            **box.everyday.shown(),
            may_change=box.proposals.has_a_panel,
            keyboards=box.everyday.keyboards(),
            wifi=box.networks.shown(),
            kept_aside=box.restoring.kept_aside(),
            most_mb=MOST_MB,
            about=box.about.shown(),
        )

    @settings.get("/api/settings")
    def state() -> Json:
        proposal, upload = table.snapshot.proposal, box.restoring.upload
        pending = proposal and {"number": proposal.number, "changes": proposal.lines}
        found = {
            "version": box.version,
            **box.everyday.shown(),
            "pending": pending,
            "latest": box.proposals.latest._asdict(),
            "upload": upload and {**vars(upload), "piece_bytes": _PIECE_BYTES},
        }
        return dict(_in_words(found))

    def change(route: str) -> Callable[[Callable[[], None]], None]:
        def answer(make: Callable[[], None]) -> tuple[Json, int]:
            asked.run(make)
            return state(), 202 if table.snapshot.proposal else 200

        return lambda make: settings.add_url_rule(
            route, make.__name__, partial(answer, make), methods=["POST"]
        )

    @change("/api/settings")
    def set_values() -> None:
        box.everyday.propose(Body("changes").required("changes", dict))

    @change("/api/settings/cancel")
    def cancel() -> None:
        box.proposals.drop(Body("number").required("number", int))

    @change("/api/wifi/join")
    def join() -> None:
        body = Body("name", "password")
        box.networks.propose_joining(
            body.required("name", str), body.optional("password", str) or ""
        )

    @change("/api/wifi/forget")
    def forget() -> None:
        box.networks.propose_forgetting(Body("name").required("name", str))

    @change("/api/upload")
    def expect() -> None:
        body = Body("size", "kept_aside")
        if body.one_of("size", "kept_aside") == "size":
            box.restoring.expect(body.required("size", int))
        else:
            box.restoring.take_back(body.required("kept_aside", int))

    @change("/api/upload/piece")
    def receive() -> None:
        request.max_content_length = _PIECE_BYTES
        offset = offset_asked_for("offset") or 0
        box.restoring.receive(request.args.get("id", ""), offset, request.get_data())

    @change("/api/restore")
    def restore() -> None:
        box.restoring.propose(Body("id").required("id", str))

    @settings.get("/api/wifi")
    def networks() -> Json:
        return dict(_in_words(box.networks.shown(afresh="scan" in request.args)))

    @settings.get("/api/about")
    def about() -> Json:
        return dict(_in_words(box.about.shown()))

    @settings.get("/export/report.txt")
    def report() -> Response:
        headers = {"Content-Disposition": "attachment; filename=spinbox-report.txt"}
        return Response(box.about.report(), mimetype="text/plain", headers=headers)

    return settings


def _in_words(found: Any) -> Any:
    if isinstance(found, dict):
        return {name: _in_words(part) for name, part in found.items()}
    if isinstance(found, list | tuple):
        return [_in_words(part) for part in found]
    return words(found, api_language()) if isinstance(found, Message) else found
