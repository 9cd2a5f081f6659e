"""For public rooms: phones that know the code on the OLED play, and the rest watch."""

import hmac
import secrets
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from flask import Flask, Response, abort, g, redirect, request
from werkzeug.wrappers import Response as BaseResponse

from companion.errors import Damaged, NotSaved
from companion.i18n import msg
from companion.table import Table
from web.common.bodies import call_with_body

COOKIE = "spinbox-table"
WINDOW_SECONDS, MOST_EACH, MOST_IN_ALL = 60, 5, 20
WRONG = msg("That is not the table code. It is on the box, under “Invite a phone”.")
# The virtual OLED shows the code, downloads hold every name, and settings the networks'.
_PLAYERS_ONLY = ("virtual_panel", "downloads", "settings")


class TableCode:
    def __init__(self, code: str | Callable[[], str], table: Table | None = None) -> None:
        """With a table to keep its secret, a pass holds for as long as the code stays the same."""
        self._present_code, self._table = code if callable(code) else lambda: code, table
        self._secret = (table and table.snapshot.preferences.pass_secret) or secrets.token_hex(16)
        self._wrong: deque[tuple[float, str | None]] = deque()
        self._lock = threading.Lock()

    @property
    def _pass(self) -> str:
        """A phone with it is never rate-limited, so guessers cannot lock the players out.

        Any other cookie counts as one guess at the code that it starts with.
        """
        code = self._present_code()
        return f"{code}.{hmac.digest(self._secret.encode(), code.encode(), 'sha256').hex()}"

    def install(self, app: Flask) -> None:
        app.before_request(self._admit)
        app.after_request(self._tell_the_phone)
        app.add_url_rule("/api/join", "join", self._join, methods=["POST"])

    def _admit(self) -> BaseResponse | None:
        if not self._present_code():
            return abort(404) if request.endpoint == "join" else None
        if request.endpoint in ("join", "asset", "api.state", "api.events"):
            return None
        cookie = request.cookies.get(_cookie_name(), "")
        passes = (cookie, request.cookies.get(COOKIE, ""))  # an earlier Spinbox had the one name
        g.watching = not any(_same(offered, self._pass) for offered in passes)
        scanned = request.args.get("code") if request.endpoint == "pages.play" else None
        offered = scanned or request.headers.get("X-Table-Code")
        if g.watching and offered:
            self._let_in(offered)
        elif g.watching and cookie:
            self._renew(cookie)
        if g.watching and request.endpoint == "settings.page":
            return redirect("/join?from=/settings")
        if g.watching and (request.method == "POST" or request.blueprint in _PLAYERS_ONLY):
            abort(403, msg("This phone is only watching. Enter the table code to play."))
        return redirect("/") if scanned else None

    def _join(self) -> dict[str, bool]:
        call_with_body(self._let_in)
        return {"joined": True}

    def _let_in(self, code: str) -> None:
        right = self._guess("".join(code.split()))
        if right is None:
            abort(429, msg("Too many wrong codes. Wait a minute, then try again."))
        if not right:
            abort(403, WRONG)
        self._give_pass()

    def _renew(self, cookie: str) -> None:
        right = self._guess(cookie.partition(".")[0])
        if right:
            self._give_pass()
        elif right is not None:
            g.cookie = ""

    def _give_pass(self) -> None:
        g.watching, g.cookie = False, self._pass
        if self._table and self._table.snapshot.preferences.pass_secret != self._secret:
            with suppress(NotSaved, Damaged):  # the pass then lasts until the next restart
                self._table.prefer(lambda old: replace(old, pass_secret=self._secret))

    def _guess(self, code: str) -> bool | None:
        """None when this phone, or the whole room, has guessed too often."""
        now, phone = time.monotonic(), request.remote_addr
        with self._lock:
            while self._wrong and self._wrong[0][0] < now - WINDOW_SECONDS:
                self._wrong.popleft()
            mine = sum(guesser == phone for _, guesser in self._wrong)
            if mine >= MOST_EACH or len(self._wrong) >= MOST_IN_ALL:
                return None
            if not (right := _same(code, self._present_code())):
                self._wrong.append((now, phone))
            return right

    def _tell_the_phone(self, response: Response) -> Response:
        if response.status_code == 403 and g.get("watching"):
            response.headers["X-Table-Code"] = "needed"
        if "cookie" in g:
            days = 30 if g.cookie else 0
            response.set_cookie(
                _cookie_name(), g.cookie, days * 86400, httponly=True, samesite="Lax"
            )
        return response


def _cookie_name() -> str:
    """All ports of a host share their cookies, and another box may be on one."""
    port = request.host.rpartition(":")[2]
    return f"{COOKIE}-{port}" if port.isdigit() else COOKIE


def _same(offered: str, secret: str) -> bool:
    return offered.isascii() and secrets.compare_digest(offered, secret)
