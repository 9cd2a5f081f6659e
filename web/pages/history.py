"""The pages that look back: past games, wins, and whether the spinner is fair."""

from functools import lru_cache
from itertools import groupby, islice

from flask import Blueprint, render_template, request

from companion.games import GAMES
from companion.games.spinners import ONE_TO_SIX
from companion.history import export, fairness, log
from companion.history.wins import is_lost_by_all, wins_by_title
from companion.model.match import Match
from companion.model.names import as_shown
from companion.model.setup import house_rules_in_force
from companion.store import Store
from companion.table import Table
from companion.table.steps import load
from web.common.language import page_language
from web.common.queries import number_asked_for, offset_asked_for
from web.pages import charts

PAGE = 20


def routes(table: Table) -> Blueprint:
    history = Blueprint("history", __name__)
    for helper in (
        log.result,
        export.started,
        export.minutes,
        charts.spin_chart,
        as_shown,
        is_lost_by_all,
    ):
        history.add_app_template_global(helper)
    history.add_app_template_global(export.title, "title_of")
    is_unsure = lru_cache(5 * PAGE)(_is_unsure)  # only a mend or a restore changes a step

    @history.get("/history")
    def past_games() -> str:
        before, hidden = number_asked_for("before"), "hidden" in request.args

        def page(store: Store) -> list[tuple[Match, bool]]:
            def is_listed(match: Match) -> bool:
                just_begun = match.id == store.on_table and match.winners is None
                return match.hidden == hidden and (hidden or just_begun or not match.is_empty)

            matches = list(islice(filter(is_listed, store.matches(before)), PAGE + 1))
            return [
                (one, is_unsure(store, store.mends, one.setup.game, one.head)) for one in matches
            ]

        found = table.read(page)
        return render_template(
            "history/history.html",
            matches=found[:PAGE],
            more=len(found) > PAGE,
            hidden=hidden,
            here=_this_page(before, hidden),
        )

    @history.get("/history/<int:match_id>")
    def one_game(match_id: int) -> str:
        shown = table.read(lambda store: load(store, store.match(match_id)))
        match = shown.match
        steps = table.read(lambda store: store.steps(match.head))
        lines = log.lines(match, steps, page_language())
        by_step = groupby(reversed(lines), key=lambda line: line.step)
        return render_template(
            "history/match.html",
            shown=shown,
            mood=match.setup.game,
            house_rules=house_rules_in_force(match.setup),
            chart=charts.score_lines(steps),
            log=[list(of_step)[::-1] for _, of_step in by_step],
            bg_stats=export.bg_stats_link(match, steps),
        )

    @history.get("/wins")
    def wins() -> str:
        return render_template(
            "history/wins.html", wins=table.read(lambda store: wins_by_title(store.matches()))
        )

    @history.get("/rigged")
    def rigged() -> str:
        skip, only = offset_asked_for("skip") or 0, request.args.get("player", "")
        found, has_more = table.read(
            lambda store: fairness.spins_by_spinner(store.matches(), skip, only)
        )
        found = found or {ONE_TO_SIX: fairness.Tally(fairness.Spins(fairness.EVERYONE, (0,) * 6))}
        spinners = {spinner: [it.everyone, *it.players.values()] for spinner, it in found.items()}
        return render_template(
            "history/rigged.html",
            spinners=spinners,
            compared=sum(one.total >= one.enough for cards in spinners.values() for one in cards),
            may_look_up=only or any(tally.has_more_players for tally in found.values()),
            skip=skip,
            next_skip=skip + len(found) if has_more else None,
        )

    return history


def _this_page(before: int | None, hidden: bool) -> str:
    query = "&".join([f"before={before}"] * bool(before) + ["hidden"] * hidden)
    return f"/history?{query}" if query else "/history"


def _is_unsure(store: Store, _mends: int, game_id: str, head: int) -> bool:
    game = GAMES.get(game_id)
    return game is not None and game.view(game.load(store.step(head).state)).unsure
