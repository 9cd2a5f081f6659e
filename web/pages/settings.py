"""The Settings page and its routes. They only ask: a hold at the box makes each change."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

from flask import Blueprint, Response, render_template, request

from companion.i18n import Message, translate
from companion.store.backup.contents import Contents
from companion.store.backup.unpacking import MOST_MB
from companion.table.approvals import Approvals
from web.common.bodies import call_with_body, check_one_of
from web.common.language import api_language
from web.common.once import OnceEach
from web.common.queries import offset_asked_for
from web.security.passes import phone_cookie, this_phone

Json = dict[str, Any]
_PIECE_BYTES = 192 * 1024  # within what the server reads of any request


class _PhoneSettings(Protocol):
    def shown(self) -> Json: ...
    def cards(self) -> Mapping[Any, Any]: ...
    def propose(self, phone: str, asked: Mapping[str, object]) -> None: ...


class _WifiSettings(Protocol):
    def shown(self, afresh: bool = False) -> Json: ...
    def propose_joining(self, phone: str, name: str, password: str) -> None: ...
    def propose_forgetting(self, phone: str, name: str) -> None: ...


class _Backups(Protocol):
    def settings_to_carry(self) -> Mapping[str, object]: ...
    def kept_aside(self) -> list[tuple[int, Contents]]: ...
    def shown(self, phone: str) -> Json | None: ...
    def expect(self, phone: str, size: int, start: bytes | None) -> None: ...
    def receive(self, phone: str, upload_id: str, offset: int, piece: bytes) -> None: ...
    def cancel(self, phone: str, upload_id: str) -> None: ...
    def put_back(self, phone: str, number: int) -> None: ...
    def propose(self, phone: str, upload_id: str) -> None: ...


class _Screens(Protocol):
    def kinds(self) -> Mapping[str, str]: ...
    def propose(self, phone: str, name: str) -> None: ...


class _About(Protocol):
    def test_the_wiring(self) -> None: ...
    def shown(self) -> Json: ...
    def report(self) -> str: ...
    def try_the_speaker(self, was_heard: bool | None) -> None: ...


@dataclass(frozen=True)
class Admin:
    """The parts of the box that stand behind the Settings page."""

    version: str
    approvals: Approvals
    phone_settings: _PhoneSettings
    networks: _WifiSettings
    backups: _Backups
    screens: _Screens
    about: _About


def routes(box: Admin) -> Blueprint:
    settings = Blueprint("settings", __name__)
    asked = OnceEach()

    @settings.get("/settings")
    def page() -> str:
        this_phone()  # so that it is known even if the answer to its first request is lost
        return render_template(
            "settings/settings.html",
            may_change=box.approvals.has_a_panel,
            cards=box.phone_settings.cards(),
            shown=box.phone_settings.shown(),
            wifi=box.networks.shown(),
            kept_aside=box.backups.kept_aside(),
            most_mb=MOST_MB,
            screens=box.screens.kinds(),
            about=box.about.shown(),
        )

    @settings.get("/api/settings")
    def state() -> Json:
        number = request.args.get("number", type=int)
        return _state(box, phone_cookie(), number)

    def answer(make: Callable[[], object]) -> tuple[Json, int]:
        def made_by() -> str:
            make()
            return this_phone()

        found = _state(box, asked.run(made_by), None)
        return found, 202 if found["pending"] and found["pending"]["number"] else 200

    def change(route: str) -> Callable[[Callable[..., None]], None]:
        def declare(make: Callable[..., None]) -> None:
            view = partial(answer, partial(call_with_body, make))
            settings.add_url_rule(route, make.__name__, view, methods=["POST"])

        return declare

    @change("/api/settings")
    def set_values(changes: dict[str, Any]) -> None:
        box.phone_settings.propose(this_phone(), changes)

    @change("/api/settings/cancel")
    def cancel(number: int) -> None:
        box.approvals.drop(number)

    @change("/api/wifi/join")
    def join(name: str, password: str = "") -> None:
        box.networks.propose_joining(this_phone(), name, password)

    @change("/api/wifi/forget")
    def forget(name: str) -> None:
        box.networks.propose_forgetting(this_phone(), name)

    @change("/api/upload")
    def expect(
        size: int | None = None, kept_aside: int | None = None, start: list[int] | None = None
    ) -> None:
        check_one_of(size=size, kept_aside=kept_aside)
        if size is not None:
            first_bytes = None if start is None else bytes(byte % 256 for byte in start)
            box.backups.expect(this_phone(), size, first_bytes)
        elif kept_aside is not None:
            box.backups.put_back(this_phone(), kept_aside)

    @settings.post("/api/upload/piece")
    def receive() -> tuple[Json, int]:
        request.max_content_length = _PIECE_BYTES
        upload, offset = request.args.get("id", ""), offset_asked_for("offset") or 0
        piece = request.get_data()
        return answer(lambda: box.backups.receive(this_phone(), upload, offset, piece))

    @change("/api/upload/cancel")
    def cancel_upload(id: str) -> None:
        box.backups.cancel(this_phone(), id)

    @change("/api/restore")
    def restore(id: str) -> None:
        box.backups.propose(this_phone(), id)

    @change("/api/screen")
    def try_a_screen(kind: str) -> None:
        box.screens.propose(this_phone(), kind)

    @change("/api/wiring")
    def test_the_wiring() -> None:
        box.about.test_the_wiring()

    @change("/api/speaker")
    def try_the_speaker(heard: bool | None = None) -> None:
        box.about.try_the_speaker(heard)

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


def _state(box: Admin, phone: str, number: int | None) -> Json:
    """A request's mark and number go only to its phone, or to whoever knows the `number`."""
    latest = box.approvals.latest if number is None else box.approvals.find(number)
    pending = None
    verdict: Json = {"number": 0, "result": "dropped", "error": ""}
    if latest:
        is_its_own = latest.asker == phone or latest.number == number
        if latest.result == "waiting":
            pending = {
                "changes": latest.lines,
                "number": latest.number if is_its_own else None,
                "mark": latest.mark if is_its_own else None,
            }
        told = latest.number if is_its_own or latest.is_over else None
        verdict = {"number": told, "result": latest.result, "error": latest.error}
    upload = box.backups.shown(phone)
    found = {
        "version": box.version,
        **box.phone_settings.shown(),
        "pending": pending,
        "latest": verdict,
        "upload": upload and {**upload, "piece_bytes": _PIECE_BYTES},
    }
    return dict(_in_words(found))


def _in_words(found: Any) -> Any:
    if isinstance(found, dict):
        return {name: _in_words(part) for name, part in found.items()}
    if isinstance(found, list | tuple):
        return [_in_words(part) for part in found]
    return translate(found, api_language()) if isinstance(found, Message) else found
