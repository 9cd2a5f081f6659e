"""Leads a phone that has joined the hotspot to Spinbox, through its sign-in window."""

from collections.abc import Callable

from flask import Flask, Response, redirect, render_template, request
from flask.typing import ResponseReturnValue

# What each kind of phone fetches to look for the internet, and what makes it keep the network.
_PROBES = {
    "/generate_204": ("", 204),
    "/gen_204": ("", 204),
    "/hotspot-detect.html": (
        "<HTML><HEAD><TITLE>Success</TITLE></HEAD><BODY>Success</BODY></HTML>",
        200,
    ),
    "/connecttest.txt": ("Microsoft Connect Test", 200),
}


class Portal:
    def __init__(self, app: Flask, address_for: Callable[[str], str]) -> None:
        """`address_for` gives the box's address to a phone on the hotspot, and to others ""."""
        self._address_for = address_for
        self._welcomed: set[str | None] = set()  # at most the hotspot's 254 addresses
        app.add_url_rule("/welcome", "welcome", self._welcome)

    def answer(self) -> ResponseReturnValue | None:
        """For a request to a foreign name. It gives nothing of the game away."""
        if request.method not in ("GET", "HEAD") or not (address := self._address()):
            return None
        if request.remote_addr in self._welcomed and request.path in _PROBES:
            return Response(*_PROBES[request.path])
        return redirect(f"http://{address}/welcome")

    def _welcome(self) -> ResponseReturnValue:
        if not (address := self._address()):
            return redirect("/")
        self._welcomed.add(request.remote_addr)
        return render_template("phones/welcome.html", address=address)

    def _address(self) -> str:
        return self._address_for(request.remote_addr) if request.remote_addr else ""
