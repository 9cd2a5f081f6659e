"""The Settings page and its routes. They only ask: a hold at the box makes each change."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

from flask import Blueprint, Response, render_template, request

from companion.i18n import Message, translate
from companion.table import Table
from companion.table.approvals import Approvals
from companion.table.upload import MOST_MB, Uploads
from web.common.bodies import call_with_body, check_one_of
from web.common.language import api_language
from web.common.once import OnceEach
from web.common.queries import offset_asked_for

Json = dict[str, Any]
_PIECE_BYTES = 192 * 1024  # within what the server reads of any request


class _PhoneSettings(Protocol):
    def shown(self) -> Json: ...
    def cards(self) -> Mapping[Any, Any]: ...
    def propose(self, asked: Mapping[str, object]) -> None: ...


class _WifiSettings(Protocol):
    def shown(self, afresh: bool = False) -> Json: ...
    def propose_joining(self, name: str, password: str) -> None: ...
    def propose_forgetting(self, name: str) -> None: ...


class _About(Protocol):
    def shown(self) -> Json: ...
    def report(self) -> str: ...


@dataclass(frozen=True)
class Admin:
    version: str
    approvals: Approvals
    phone_settings: _PhoneSettings
    networks: _WifiSettings
    restoring: Uploads
    about: _About


def routes(table: Table, box: Admin) -> Blueprint:
    settings = Blueprint("settings", __name__)
    asked = OnceEach()

    @settings.get("/settings")
    def page() -> str:
        return render_template(
            "settings/settings.html",
            may_change=box.approvals.has_a_panel,
            cards=box.phone_settings.cards(),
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
            **box.phone_settings.shown(),
            "pending": pending,
            "latest": box.approvals.latest._asdict(),
            "upload": upload and {**vars(upload), "piece_bytes": _PIECE_BYTES},
        }
        return dict(_in_words(found))

    def answer(make: Callable[[], object]) -> tuple[Json, int]:
        asked.run(make)
        return state(), 202 if table.snapshot.proposal else 200

    def change(route: str) -> Callable[[Callable[..., None]], None]:
        def declare(make: Callable[..., None]) -> None:
            view = partial(answer, partial(call_with_body, make))
            settings.add_url_rule(route, make.__name__, view, methods=["POST"])

        return declare

    @change("/api/settings")
    def set_values(changes: dict[str, Any]) -> None:
        box.phone_settings.propose(changes)

    @change("/api/settings/cancel")
    def cancel(number: int) -> None:
        box.approvals.drop(number)

    @change("/api/wifi/join")
    def join(name: str, password: str = "") -> None:
        box.networks.propose_joining(name, password)

    @change("/api/wifi/forget")
    def forget(name: str) -> None:
        box.networks.propose_forgetting(name)

    @change("/api/upload")
    def expect(size: int | None = None, kept_aside: int | None = None) -> None:
        check_one_of(size=size, kept_aside=kept_aside)
        if size is not None:
            box.restoring.expect(size)
        elif kept_aside is not None:
            box.restoring.take_back(kept_aside)

    @settings.post("/api/upload/piece")
    def receive() -> tuple[Json, int]:
        request.max_content_length = _PIECE_BYTES
        upload, offset = request.args.get("id", ""), offset_asked_for("offset") or 0
        return answer(lambda: box.restoring.receive(upload, offset, request.get_data()))

    @change("/api/restore")
    def restore(id: str) -> None:
        box.restoring.propose(id)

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
    return translate(found, api_language()) if isinstance(found, Message) else found
