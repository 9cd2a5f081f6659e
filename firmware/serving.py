"""Joins the box to its pages. It is loaded only once the buttons work."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from flask import Flask

from companion.i18n import msg
from companion.model.snapshot import Notice
from companion.table.approvals import Approvals
from firmware import __version__
from firmware.admin.about import About
from firmware.admin.backups import Backups
from firmware.admin.card_news import CardNews
from firmware.admin.phone_settings import PhoneSettings
from firmware.admin.screens import Screens
from firmware.admin.wifi_settings import WifiSettings
from firmware.devices.audio.transcript import Transcript
from firmware.devices.display.oled import VirtualDisplay
from web.app import create_app
from web.pages.settings import Admin
from web.pages.virtual_panel import VirtualPanel
from web.security.passes import Passes

_SETTINGS_DAMAGED = msg(
    "The settings were damaged. The box kept what it could read, and turned the table code on. "
    "Please check them on the Settings page."
)


@dataclass(frozen=True)
class Pages:
    """The app, and what has to be looked after every few seconds while it is served."""

    app: Flask
    chores: list[Callable[[], None]]


def pages_for(box: About, approvals: Approvals, transcript: Transcript) -> Pages:
    table, access, settings = box.table, box.access, box.overrides.in_force
    passes = Passes(settings.data_dir / "passes", access.own_code)
    networks = WifiSettings(table, access, approvals)
    phone_settings = PhoneSettings(box.overrides, access, approvals, passes.end_all_but)
    backups = Backups(table, box.overrides, phone_settings, approvals)
    screens = Screens(box.display if box.mode == "hardware" else None, box.overrides, approvals)
    if box.overrides.was_damaged:
        table.announce("settings", Notice(msg("Settings"), _SETTINGS_DAMAGED, dismissible=True))

    def link() -> str:
        invitation = access.invitation()
        return invitation.link if invitation.address else ""

    app = create_app(
        table,
        allowed_hosts=settings.web.allowed_hosts,
        table_code=access.code,
        passes=passes,
        panel=_on_screen(box, transcript),
        invite=link,
        box_language=settings.language,
        admin=Admin(__version__, approvals, phone_settings, networks, backups, screens, box),
        portal=access.portal,
    )
    return Pages(app, [networks.watch, backups.tidy, access.watch, CardNews(table).watch])


def _on_screen(box: About, transcript: Transcript) -> VirtualPanel | None:
    if box.mode != "virtual" or (pins := box.controls) is None:
        return None
    assert isinstance(box.display, VirtualDisplay)
    buttons = {str(name): partial(pins.drive, name) for name in sorted(pins.names)}
    keys = {str(name): partial(pins.drive, name) for name in sorted(pins.keys)}
    return VirtualPanel(
        box.display.png, buttons, keys, pins.played, lambda: list(map(vars, transcript.said))
    )
