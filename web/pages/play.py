"""The pages used at the table."""

import re

from flask import Blueprint, abort, current_app, g, redirect, render_template, request
from flask.typing import ResponseReturnValue

from companion import timings
from companion.games import GAMES
from companion.games.game import Game, Setup
from companion.model.names import LONGEST, is_stand_in
from companion.model.setup import FEWEST_PLAYERS, house_rules_in_force, set_up
from companion.model.symbols import SYMBOL_NAMES
from companion.store import Store
from companion.table import Table
from companion.table.people import LONGEST_SAYING, everyone
from companion.table.seat_moves import SEATS_TAKEN
from web.api.state import describe_shelf, mats_taught
from web.common.queries import number_asked_for, object_asked_for

_FORMS = ("pages.new_game", "pages.fix", "pages.mat", "pages.people", "history.names")
_OWN_PATH = re.compile(r"(/[a-z0-9]+)+(\?[a-z0-9=&]+)?")
_PACE_MS = {
    "doubleTap": 1000 * timings.DOUBLE_TAP_SECONDS,
    "sameTurn": 1000 * timings.SAME_TURN_SECONDS,
    "afterTheFinish": 1000 * timings.AFTER_THE_FINISH_SECONDS,
    "sameEvent": 1000 * timings.SAME_EVENT_SECONDS,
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
            "playing": playing,
            "mood": playing.game.id if playing else "",
            "watching": g.get("watching", False),
            "longest_name": LONGEST,
            "most_players": max(game.most_players for game in GAMES.values()),
            "pace": _PACE_MS,
            "symbol_names": SYMBOL_NAMES,
        }

    @pages.before_app_request
    def forms_are_for_players() -> ResponseReturnValue | None:
        return redirect("/join") if request.endpoint in _FORMS and g.get("watching") else None

    @pages.get("/")
    def play() -> ResponseReturnValue:
        snapshot = table.snapshot
        if g.get("watching"):
            return watch()
        if snapshot.playing is None and snapshot.spinner is None and not snapshot.unsaved:
            return new_game()
        return render_template("play/play.html", seats_taken=SEATS_TAKEN)

    @pages.get("/watch")
    def watch() -> str:
        return render_template("play/watch.html")

    @pages.get("/new")
    def new_game() -> str:
        snapshot = table.snapshot
        names = snapshot.playing.match.names if snapshot.playing else ()
        return render_template(
            "new_game/new.html",
            preferences=snapshot.preferences,
            players=["" if is_stand_in(name) else name for name in names],
            fewest=FEWEST_PLAYERS,
            shelf=describe_shelf(snapshot.preferences),
            mats=mats_taught(snapshot.preferences),
        )

    @pages.get("/fix")
    def fix() -> ResponseReturnValue:
        snapshot = table.snapshot
        if (playing := snapshot.playing) is None:
            return redirect("/")
        return render_template(
            "play/fix.html",
            playing=playing,
            revision=snapshot.revision,
            remedies=playing.game.remedies(playing.state),
            facts=playing.game.facts(playing.state),
        )

    @pages.get("/guide/<game_id>")
    def guide(game_id: str) -> str:
        game = _game(game_id)
        setup = _setup_asked_for(table, game_id)
        return render_template(
            "play/guide.html",
            game=game,
            guide=game.guide_for(setup.rules),
            house_rules=house_rules_in_force(setup),
            rulings=game.rulings_for(setup.rules),
            mood=game_id,
        )

    @pages.get("/mat/<game_id>")
    def mat(game_id: str) -> str:
        if _game(game_id).mat is None:
            abort(404)
        table.read(Store.check_readable)
        usual_play = table.snapshot.preferences.usual_play(game_id)
        return render_template(
            "new_game/mat.html", game=_game(game_id), usual_play=usual_play, mood=game_id
        )

    @pages.get("/people")
    def people() -> str:
        snapshot = table.snapshot
        known = everyone(snapshot.preferences, snapshot.playing.match if snapshot.playing else None)
        return render_template("players/people.html", people=known, longest_saying=LONGEST_SAYING)

    @pages.get("/card")
    def card() -> str:
        return render_template("play/card.html")

    @pages.get("/join")
    def join() -> ResponseReturnValue:
        return render_template("phones/join.html") if g.get("watching") else redirect("/")

    @pages.get("/language")
    def language() -> str:
        in_force = table.snapshot.preferences.language or current_app.config["BOX_LANGUAGE"]
        return render_template("phones/language.html", box_language=in_force)

    return pages


def _setup_asked_for(table: Table, game_id: str) -> Setup:
    """That of a stored game, of the rules given, of the game on the table, or the rulebook's."""
    if (match_id := number_asked_for("match")) is not None:
        setup = table.read(lambda store: store.match(match_id)).setup
        return setup if setup.game == game_id else abort(404)
    playing = table.snapshot.playing
    if "rules" not in request.args and playing and playing.game.id == game_id:
        return playing.match.setup
    return set_up(game_id, [""] * FEWEST_PLAYERS, rules=object_asked_for("rules"))


def _game(game_id: str) -> Game[object]:
    return GAMES.get(game_id) or abort(404)
