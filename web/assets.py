"""Serves the scripts and styles, and compresses whatever is text."""

import gzip
import re
import zlib
from functools import cache
from pathlib import Path

from flask import Flask, Response, abort, request
from markupsafe import Markup

_HERE = Path(__file__).parent
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_COMPRESSED = ("text/html", *_TYPES.values())
# Only whole lines, so that nothing inside a string can match.
_UNREAD = re.compile(rb"^ *(?://.*|/\*.*\*/|/\*\*|\* (?!\{).*|\*/)$|^ +", re.MULTILINE)


def install(app: Flask) -> None:
    files = {path.name: path for path in (_HERE / "static").iterdir() if path.suffix in _TYPES}
    app.add_template_global(icon_sheet)
    app.add_template_global(edition)
    app.add_template_global(lambda: f"/{edition()}/static", "static")

    @app.get("/static/<name>")
    @app.get("/<string(length=8):of>/static/<name>")
    def asset(name: str, of: str = "") -> Response:
        if name not in files:
            abort(404)
        response = Response(_read(files[name]), mimetype=_TYPES[files[name].suffix])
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


@cache
def edition() -> str:
    """Differs whenever a script, a style or a page does."""
    files = sorted([*_HERE.glob("static/*"), *_HERE.glob("templates/*.html")])
    return f"{zlib.crc32(b''.join(path.read_bytes() for path in files)):08x}"


@cache
def icon_sheet() -> Markup:
    """Every file in templates/icons, so that a new game only has to add its own."""
    return Markup("".join(p.read_text() for p in sorted((_HERE / "templates/icons").iterdir())))


def _gzip(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=6, mtime=0)


@cache
def _read(path: Path) -> bytes:
    """A phone has no use for comments and indents. The lines keep their numbers."""
    return _UNREAD.sub(b"", path.read_bytes())


_gzip_once = cache(_gzip)
