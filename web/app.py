"""Puts the Flask app together."""

from collections.abc import Callable, Sequence

from flask import Flask

from companion.i18n import ENGLISH
from companion.table import Table
from web.api import phone_time
from web.api import routes as api
from web.common import assets, language, refusals
from web.common.bodies import MOST_BYTES
from web.common.template_cache import TemplateCache
from web.pages import downloads, history, new_game, phones, play, players, settings, virtual_panel
from web.pages.virtual_panel import VirtualPanel
from web.security import guards
from web.security.passes import Passes
from web.security.portal import Portal
from web.security.table_code import TableCode, public


def create_app(
    table: Table,
    *,
    allowed_hosts: Sequence[str] = (),
    table_code: str | Callable[[], str] = "",
    passes: Passes | None = None,
    panel: VirtualPanel | None = None,
    invite: Callable[[], str] | None = None,
    box_language: str = ENGLISH,
    admin: settings.Admin | None = None,
    portal: Callable[[str], str] = lambda phone: "",
) -> Flask:
    """`invite` gives the link by which a phone joins, or "" while there is no network.

    `box_language` is what the box speaks until the family chooses.
    """
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MOST_BYTES
    app.config["INVITE"] = invite
    app.config["BOX_LANGUAGE"] = box_language
    app.config["HAS_PANEL"] = panel is not None
    app.config["HAS_SETTINGS"] = admin is not None
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.bytecode_cache = TemplateCache()
    language.install(app)
    guards.install(app, allowed_hosts, Portal(app, portal).answer)
    code = table_code if callable(table_code) else lambda: table_code
    TableCode(code, passes or Passes()).install(app)
    phone_time.install(app, table)
    refusals.install(app)
    public(assets.install(app))
    for part in (api, play, new_game, players, history, phones):
        app.register_blueprint(part.routes(table))
    app.register_blueprint(
        downloads.routes(table, admin.backups.settings_to_carry if admin else dict)
    )
    if admin:
        app.register_blueprint(settings.routes(admin))
    if panel:
        app.register_blueprint(virtual_panel.routes(panel))
    return app
