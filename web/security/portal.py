"""Leads a phone that has joined the hotspot to Spinbox, through its sign-in window.

It never says that the hotspot has the internet, or a phone would give up its mobile data.
"""

from collections.abc import Callable

from flask import Flask, redirect, render_template, request
from flask.typing import ResponseReturnValue

from web.security.table_code import public


class Portal:
    """The sign-in window's page, and the way to it from any other name."""

    def __init__(self, app: Flask, address_for: Callable[[str], str]) -> None:
        """`address_for` gives the box's address to a phone on the hotspot, and to others ""."""
        self._address_for = address_for

        @app.get("/welcome")
        @public
        def welcome() -> ResponseReturnValue:
            if address := self._address():
                return render_template("phones/welcome.html", address=address)
            return redirect("/")

    def answer(self) -> ResponseReturnValue | None:
        """For a request to a foreign name. It gives nothing of the game away."""
        if request.method in ("GET", "HEAD") and (address := self._address()):
            return redirect(f"http://{address}/welcome")
        return None

    def _address(self) -> str:
        return self._address_for(request.remote_addr) if request.remote_addr else ""
