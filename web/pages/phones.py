"""Brings the game to more screens: an invited phone, a home screen, and an old television."""

import io
import json
import wave

from flask import Blueprint, Response, abort, current_app, render_template, request
from markupsafe import Markup

from companion.audio.sounds import samples
from companion.audio.tunes import CUES
from companion.table import Table
from web.api.state import Reader, describe
from web.common.language import page_language
from web.pages import app_icon
from web.security.table_code import is_watching, public

REFRESH_SECONDS = 2
SOUND_RATE = 16_000
ICON_SIZES = (192, 512)
MANIFEST = {
    "name": "Spinbox",
    "start_url": "/",
    "display": "standalone",
    "background_color": app_icon.GROUND,
    "theme_color": app_icon.GROUND,
    "icons": [
        {
            "src": f"/icon-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in ICON_SIZES
    ],
}


def routes(table: Table) -> Blueprint:
    screens = Blueprint("screens", __name__)
    shared = {"sounds": list(CUES), "sectors": app_icon.SECTORS}  # globals, so that macros see them
    screens.record_once(lambda setup: setup.app.jinja_env.globals.update(shared))

    @screens.get("/invite")
    def invite() -> str:
        link = _link()
        return render_template(
            "phones/invite.html", link=link, code=link and _qr_code(link), address=_address()
        )

    @screens.get("/watch/code.svg")
    @public
    def address_as_a_code() -> Response:
        return Response(_qr_code(f"{_address()}/", alone=True), mimetype="image/svg+xml")

    @screens.get("/watch/plain")
    @public
    def plain_watch() -> str:
        state = describe(table.snapshot, Reader(page_language(), is_watching()))
        # A new number is left out of one refresh, since the box's reel may still be turning.
        spin = f"{state['revision']}.{table.snapshot.spinner_spins}"
        is_spin = state["spinner"]["number"] if state["spinner"] else state["fresh_spin"]
        spinning = is_spin and request.args.get("spin", spin) != spin
        refresh = f"{REFRESH_SECONDS}; url={request.path}?spin={spin}"
        return render_template(
            "phones/plain_watch.html", state=state, spinning=spinning, refresh=refresh
        )

    @screens.get("/sounds/<name>.wav")
    @public
    def sound(name: str) -> Response:
        if name not in CUES:
            abort(404)
        with wave.open(file := io.BytesIO(), "wb") as wav:
            wav.setparams((1, 2, SOUND_RATE, 0, "NONE", ""))
            wav.writeframes(samples(name, SOUND_RATE))
        headers = {"Cache-Control": "max-age=86400"}
        return Response(file.getvalue(), mimetype="audio/wav", headers=headers)

    @screens.get("/manifest.webmanifest")
    @public
    def manifest() -> Response:
        return Response(json.dumps(MANIFEST), mimetype="application/manifest+json")

    @screens.get("/icon-<any('180', '192', '512'):size>.png")
    @public
    def icon(size: str) -> Response:
        return Response(app_icon.png(int(size)), mimetype="image/png")

    return screens


def _link() -> str:
    invite = current_app.config["INVITE"]
    return str(invite()) if invite else ""


def _address() -> str:
    """Without the table code, since anyone may watch."""
    return (_link() or request.host_url).partition("?")[0].rstrip("/")


def _qr_code(link: str, alone: bool = False) -> Markup:
    """Dark on white in either theme, since not every reader takes an inverted code."""
    import segno  # not before it is needed: the first page should not wait for it

    code = segno.make(link, micro=False).svg_inline(light="#fff", omitsize=True)
    return Markup(code.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', alone))
