"""The pages used at the table."""

import re

from flask import Blueprint, current_app, redirect, render_template, request
from flask.typing import ResponseReturnValue

from companion import timings
from companion.games import GAMES
from companion.games.game import KEEPINGS
from companion.model.names import LONGEST
from companion.model.symbols import SYMBOL_NAMES
from companion.table import Table
from companion.table.table_picture import picture_of_the_table
from web.pages.new_game import new_game_page
from web.security.table_code import is_watching, public

_OWN_PATH = re.compile(r"(/[a-z0-9]+)+(\?[a-z0-9=&]+)?")
_PACE_MS = {
    "doubleTap": 1000 * timings.DOUBLE_TAP_SECONDS,
    "sameTurn": 1000 * timings.SAME_TURN_SECONDS,
    "afterTheFinish": 1000 * timings.AFTER_THE_FINISH_SECONDS,
    "sameEvent": 1000 * timings.SAME_EVENT_SECONDS,
    "ticking": 1000 * timings.TICKING_SECONDS,
    "samePoints": 1000 * timings.SAME_POINTS_SECONDS,
    "goOn": 1000 * timings.GO_ON_SECONDS,
}


def routes(table: Table) -> Blueprint:
    pages = Blueprint("pages", __name__)

    @pages.app_context_processor
    def every_page() -> dict[str, object]:
        playing, came_from = table.snapshot.playing, request.args.get("from", "")
        return {
            "came_from": came_from if _OWN_PATH.fullmatch(came_from) else "/",
            "games": GAMES,
            "keepings": KEEPINGS,
            "playing": playing,
            "mood": playing.game.id if playing else "",
            "watching": is_watching(),
            "longest_name": LONGEST,
            "most_players": max(game.most_players for game in GAMES.values()),
            "pace": _PACE_MS,
            "symbol_names": SYMBOL_NAMES,
        }

    @pages.get("/")
    @public
    def play() -> ResponseReturnValue:
        snapshot = table.snapshot
        if is_watching():
            return watch()
        if snapshot.playing is None and snapshot.spinner is None and not snapshot.unsaved:
            return new_game_page(snapshot)
        return render_template("play/play.html")

    @pages.get("/watch")
    @public
    def watch() -> str:
        return render_template("play/watch.html")

    @pages.get("/fix")
    def fix() -> ResponseReturnValue:
        snapshot = table.snapshot
        if (playing := snapshot.playing) is None:
            return redirect("/")
        return render_template(
            "play/fix.html",
            playing=playing,
            revision=snapshot.revision,
            picture=picture_of_the_table(playing),
        )

    @pages.get("/card")
    def card() -> str:
        return render_template("play/card.html")

    @pages.get("/join")
    @public
    def join() -> ResponseReturnValue:
        return render_template("phones/join.html") if is_watching() else redirect("/")

    @pages.get("/language")
    @public
    def language() -> str:
        in_force = table.snapshot.preferences.language or current_app.config["BOX_LANGUAGE"]
        return render_template("phones/language.html", box_language=in_force)

    return pages
