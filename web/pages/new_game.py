"""The pages that come before a game: New game, the guide and the mat editor."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from companion.games import GAMES
from companion.games.game import Game, Setup
from companion.games.spinners import COLOURS, PICTURES
from companion.model.names import is_stand_in
from companion.model.setup import FEWEST_PLAYERS, house_rules_in_force, set_up
from companion.model.snapshot import Snapshot
from companion.store import Store
from companion.table import Table
from web.api.state import describe_ready_made, describe_shelf, mats_taught
from web.common.language import page_language
from web.common.queries import number_asked_for, object_asked_for
from web.security.table_code import ask_for_the_code, is_watching, public


def routes(table: Table) -> Blueprint:
    pages = Blueprint("new_game", __name__)

    @pages.get("/new")
    def new_game() -> str:
        return new_game_page(table.snapshot)

    @pages.get("/guide/<game_id>")
    @public
    def guide(game_id: str) -> ResponseReturnValue:
        playing = table.snapshot.playing
        on_the_table = playing.match.id if playing else None
        if is_watching() and number_asked_for("match") not in (None, on_the_table):
            return ask_for_the_code()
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

    return pages


def new_game_page(snapshot: Snapshot) -> str:
    names = snapshot.playing.match.names if snapshot.playing else ()
    return render_template(
        "new_game/new.html",
        preferences=snapshot.preferences,
        players=["" if is_stand_in(name) else name for name in names],
        fewest=FEWEST_PLAYERS,
        shelf=describe_shelf(snapshot.preferences),
        ready_made=describe_ready_made(page_language()),
        pictures=PICTURES,
        colours=COLOURS,
        mats=mats_taught(snapshot.preferences),
    )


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
