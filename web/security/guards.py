"""Keeps other web sites from reading or driving the box through a family's browser."""

import ipaddress
import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from flask import Flask, Response, abort, request
from flask.typing import ResponseReturnValue

from companion.i18n import msg

SECURITY_HEADERS = (
    (
        "Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "same-origin"),
    ("Cache-Control", "no-cache"),
)
# Endings that home routers give out and public DNS does not serve. fritz.box is the exception:
# it is public, but belongs to the maker of those routers. Anyone can buy another name in .box.
HOME_ENDINGS = (".local", ".home.arpa", ".lan", ".home", ".localdomain", ".internal", ".fritz.box")
FOREIGN_HOST = msg(
    "Spinbox does not answer to that name. Use the address on the box, "
    "or add the name to web.allowed_hosts in its settings."
)
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9_.-]+?)\.?)(?::\d{1,5})?")


def install(
    app: Flask,
    allowed_hosts: Sequence[str],
    lead_in: Callable[[], ResponseReturnValue | None] = lambda: None,
) -> None:
    """`lead_in` may answer a request to a foreign name, which is otherwise refused."""

    @lru_cache(maxsize=32)
    def is_ours(host: str) -> bool:
        """A name that only the home network can give. Any other may be DNS rebinding."""
        if not (found := _HOST.fullmatch(host)):
            return False
        name = found[1] or found[2]
        local = "." not in name or name.endswith(HOME_ENDINGS)
        return local or name in allowed_hosts or _is_address(name)

    @app.before_request
    def check() -> ResponseReturnValue | None:
        environ = request.environ
        host = environ.get("HTTP_HOST", "localhost").lower()
        if not is_ours(host):
            return lead_in() or abort(403, FOREIGN_HOST)
        if environ["REQUEST_METHOD"] != "POST":
            return None
        origin = environ.get("HTTP_ORIGIN")
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            abort(403, msg("Another web site may not play on this Spinbox."))
        media = environ.get("CONTENT_TYPE", "").partition(";")[0].strip().lower()
        # No form on another site can send either of these.
        is_a_piece = (request.endpoint, media) == ("settings.receive", "application/octet-stream")
        if media != "application/json" and not (is_a_piece or request.routing_exception):
            abort(415, msg("A change must be sent as JSON."))
        return None

    headers = dict(SECURITY_HEADERS)
    if app.config.get("HAS_PANEL"):  # the box on screen has the phone page beside it
        policy = "Content-Security-Policy"
        headers[policy] = headers[policy].replace(
            "frame-ancestors 'none'", "frame-src 'self'; frame-ancestors 'self'"
        )

    @app.after_request
    def protect(response: Response) -> Response:
        for name, value in headers.items():
            if name != "Cache-Control" or name not in response.headers:
                response.headers.add(name, value)
        return response


def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
