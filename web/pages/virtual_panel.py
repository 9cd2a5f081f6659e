"""The OLED, its buttons, the number pad and the buzzer in a browser, on a computer with none."""

import time
import zlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from flask import Blueprint, Response, render_template, request

from companion.errors import BadInput
from companion.i18n import msg
from web.common.bodies import call_with_body
from web.common.once import OnceEach

_LOOKS, _LOOK_SECONDS = 50, 0.02


@dataclass(frozen=True)
class VirtualPanel:
    png: Callable[[], bytes]
    buttons: Mapping[str, Callable[[bool], None]]  # each drives a mock pin
    keys: Mapping[str, Callable[[bool], None]] = field(default_factory=dict)  # the pad's
    cues: Callable[[], Sequence[tuple[int, str]]] = tuple  # the buzzer's latest, numbered
    said: Callable[[], Sequence[Mapping[str, object]]] = tuple  # the voice's latest sentences


def routes(panel: VirtualPanel) -> Blueprint:
    virtual = Blueprint("virtual_panel", __name__)
    drivers = {**panel.buttons, **panel.keys}
    held: dict[str, bool] = {}
    edges = OnceEach()

    @virtual.get("/panel")
    def page() -> str:
        down = sorted(name for name, is_down in held.copy().items() if is_down)
        return render_template(
            "virtual_panel/panel.html", buttons=panel.buttons, keys=panel.keys, held=down
        )

    @virtual.get("/api/panel/frame.png")
    def frame() -> Response:
        return Response(panel.png(), content_type="image/png")

    @virtual.get("/api/panel/change")
    def change() -> dict[str, object]:
        """A page that asked for every frame would keep a laptop's fan going."""
        for _ in range(_LOOKS):
            if (mark := f"{zlib.crc32(panel.png()):x}") != request.args.get("after"):
                break
            time.sleep(_LOOK_SECONDS)
        return {"mark": mark}

    @virtual.get("/api/panel/cues")
    def cues() -> dict[str, object]:
        return {"cues": [{"number": number, "cue": cue} for number, cue in panel.cues()]}

    @virtual.get("/api/panel/speech")
    def speech() -> dict[str, object]:
        return {"said": panel.said()}

    def press(button: str, down: bool) -> dict[str, object]:
        if button not in drivers:
            raise BadInput(msg("This box has these buttons: {names}.", names=", ".join(drivers)))

        def drive() -> None:
            drivers[button](down)
            held[button] = down

        edges.run(drive)
        return {"button": button, "down": down}

    virtual.add_url_rule(
        "/api/panel/buttons", "press", partial(call_with_body, press), methods=["POST"]
    )
    return virtual
