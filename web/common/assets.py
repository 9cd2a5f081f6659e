"""Serves the scripts and styles, and compresses whatever is text."""

import gzip
import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path

from flask import Flask, Response, abort, request
from markupsafe import Markup

WEB = Path(__file__).parents[1]
STATIC = WEB / "static"
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_COMPRESSED = ("text/html", *_TYPES.values())


def install(app: Flask) -> Callable[..., Response]:
    """Returns the view that serves the files."""
    files = {path.relative_to(STATIC).as_posix(): path for path in _static_files()}
    app.add_template_global(icon_sheet)
    app.add_template_global(edition)
    app.add_template_global(game_icon)
    app.add_template_global(lambda: f"/{edition()}/static", "static")

    @app.get("/static/<path:name>")
    @app.get("/<string(length=8):of>/static/<path:name>")
    def asset(name: str, of: str = "") -> Response:
        if name not in files:
            abort(404)
        response = Response(files[name].read_bytes(), mimetype=_TYPES[files[name].suffix])
        response.set_etag(f"{zlib.crc32(response.get_data()):x}", weak=True)
        response.make_conditional(request)
        if of == edition():  # a Zero would spend a second on asking, at each page, if they changed
            response.headers["Cache-Control"] = "max-age=31536000, immutable"
        return response

    @app.after_request
    def compress(response: Response) -> Response:
        if response.mimetype not in _COMPRESSED or response.status_code != 200:
            return response
        response.vary.add("Accept-Encoding")
        if request.accept_encodings["gzip"]:
            squeeze = _gzip_once if request.endpoint == "asset" else _gzip
            response.set_data(squeeze(response.get_data()))
            response.content_encoding = "gzip"
        return response

    return asset


@cache
def edition() -> str:
    """Differs whenever a script, a style or a page does."""
    files = sorted([*_static_files(), *WEB.glob("templates/*/*.html")])
    return f"{zlib.crc32(b''.join(path.read_bytes() for path in files)):08x}"


@cache
def icon_sheet() -> Markup:
    """Every file in templates/icons, so that a new game only has to add its own."""
    return Markup(
        "".join(p.read_text("utf-8") for p in sorted((WEB / "templates/icons").iterdir()))
    )


def game_icon(game_id: str) -> str:
    """A game that brings no picture of its own gets the die."""
    return f"game-{game_id}" if f'id="i-game-{game_id}"' in icon_sheet() else "game-any"


def _gzip(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=6, mtime=0)


def _static_files() -> list[Path]:
    return [path for path in STATIC.rglob("*") if path.suffix in _TYPES]


_gzip_once = cache(_gzip)
