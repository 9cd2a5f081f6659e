"""Each change from the page carries the phone's time, for a box that has none."""

from flask import Flask, request

from companion.table import Table
from web.security.table_code import is_watching


def install(app: Flask, table: Table) -> None:
    @app.before_request
    def take_the_time() -> None:
        seconds = request.headers.get("X-Phone-Time", type=float)
        if seconds and request.method == "POST" and not is_watching():
            table.dates.learn(seconds)
