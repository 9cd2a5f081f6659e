"""With a table code, a stranger sees the game on the table and nothing else.

Every route is private unless its view is marked `public`. No address is trusted, not even
loopback, since a proxy may stand in front.
"""

import secrets
import threading
import time
from collections import deque
from collections.abc import Callable
from typing import TypeVar
from urllib.parse import urlencode

from flask import Flask, Response, abort, current_app, g, redirect, request
from werkzeug.wrappers import Response as BaseResponse

from companion.i18n import msg
from web.common.bodies import call_with_body
from web.security.passes import Passes, phone_cookie, set_phone_cookie, this_phone

WINDOW_SECONDS, MOST_EACH, MOST_IN_ALL = 60, 5, 20
WRONG = msg("That is not the table code. It is on the box, under “Invite a phone”.")

View = TypeVar("View", bound=Callable[..., object])


def public(view: View) -> View:
    """Marks a view that anyone may see. It must give nothing of other games, and no secret."""
    view.__dict__["is_public"] = True
    return view


def is_watching() -> bool:
    """Whether this phone lacks the table code."""
    return bool(g.get("watching"))


def ask_for_the_code() -> BaseResponse:
    """Leads a person to the page for the code, and refuses a program."""
    if request.method == "POST" or request.path.startswith(("/api/", "/export/")):
        abort(403, msg("This phone is only watching. Enter the table code to play."))
    return redirect(f"/join?{urlencode({'from': request.path}, safe='/')}")


class TableCode:
    """Lets in the phones that know the code, and limits guesses."""

    def __init__(self, code: Callable[[], str], passes: Passes) -> None:
        """`code` gives the one in force, or nothing while there is none."""
        self._code, self._passes = code, passes
        self._wrong: deque[tuple[float, str | None]] = deque()
        self._lock = threading.Lock()

    def install(self, app: Flask) -> None:
        app.before_request(self._admit)
        app.after_request(_say_if_needed)
        app.after_request(set_phone_cookie)

        @app.post("/api/join")
        @public
        def join() -> dict[str, bool]:
            if not self._code():
                abort(404)
            call_with_body(self._join)
            return {"joined": True}

    def _admit(self) -> BaseResponse | None:
        if not self._code():
            return None
        # A phone with a pass is never limited, so guessers cannot lock the players out.
        g.watching = phone_cookie() not in self._passes
        is_a_page = request.method == "GET" and not request.path.startswith("/api/")
        if is_a_page and request.url_rule and (scanned := request.args.get("code")):
            if g.watching:
                self._join(scanned)
            return redirect(request.path)
        if g.watching and (sent := request.headers.get("X-Table-Code")):
            self._check(sent)
        view = current_app.view_functions.get(request.endpoint or "")
        if g.watching and not getattr(view, "is_public", False):
            return ask_for_the_code()
        return None

    def _join(self, code: str) -> None:
        self._check(code)
        if this_phone() not in self._passes:
            self._passes.give(this_phone())

    def _check(self, code: str) -> None:
        now, address = time.monotonic(), request.remote_addr
        code = "".join(code.split())
        with self._lock:
            while self._wrong and self._wrong[0][0] < now - WINDOW_SECONDS:
                self._wrong.popleft()
            own_guesses = sum(guesser == address for _, guesser in self._wrong)
            if own_guesses >= MOST_EACH or len(self._wrong) >= MOST_IN_ALL:
                abort(429, msg("Too many wrong codes. Wait a minute, then try again."))
            if not (code.isascii() and secrets.compare_digest(code, self._code())):
                self._wrong.append((now, address))
                abort(403, WRONG)
        g.watching = False


def _say_if_needed(response: Response) -> Response:
    if response.status_code == 403 and is_watching():
        response.headers["X-Table-Code"] = "needed"
    return response
