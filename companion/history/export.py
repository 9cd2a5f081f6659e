"""The family's games, for other programs."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from typing import Any
from urllib.parse import quote

from companion.games import GAMES
from companion.games.view import View
from companion.history.log import lines
from companion.history.wins import is_lost_by_all
from companion.model.match import Match, Step
from companion.model.snapshot import is_readable, variant_of, view_at
from companion.store import Store
from companion.typed_text import person_key

COLUMNS = (
    "match",
    "game",
    "started_utc",
    "minutes",
    "seat",
    "player",
    "score",
    "result",
    "hidden",
    "unsure",
)


def started(match: Match) -> str:
    """Empty if the box had no time."""
    if not match.started:
        return ""
    return datetime.fromtimestamp(match.started, UTC).strftime("%Y-%m-%d %H:%M:%S")


def minutes(match: Match) -> int:
    return round(match.seconds / 60)


def title(match: Match) -> str:
    return variant_of(match).title


def rules_as_given(match: Match) -> dict[str, Any]:
    rules = match.setup.rules
    return GAMES[match.setup.game].rules_as_given(rules) if is_readable(match) else dict(rules)


def is_unsure(store: Store, match: Match) -> bool:
    return is_readable(match) and view_at(match, store.step(match.head)).unsure


def as_csv(store: Store, matches: Iterable[Match], delimiter: str = ",") -> Iterator[str]:
    """One row a player a game."""
    yield "\ufeff" + _csv_line(COLUMNS, delimiter)  # without the mark, Excel garbles accents
    for match in matches:
        game = (match.id, _as_text(title(match)), started(match), minutes(match))
        marks = (_yes_or_no(match.hidden), _yes_or_no(is_unsure(store, match)))
        for seat, name in enumerate(match.names):
            player = (seat, _as_text(name), match.scores[seat], _outcome(match, seat))
            yield _csv_line((*game, *player, *marks), delimiter)


def as_json(store: Store) -> Iterator[str]:
    """In pieces, so that years of games need no more memory than one."""
    yield '{"format": 1, "matches": ['
    for number, match in enumerate(store.matches()):
        yield f"{',' if number else ''}\n{json.dumps(_whole(match, store), ensure_ascii=False)}"
    yield "\n]}\n"


def bg_stats_link(match: Match, steps: Sequence[Step] = ()) -> str:
    """Without the steps, only a start player who was named is known."""
    game, winners = GAMES[match.setup.game], match.winners if match.is_won else None
    winners, first, variant = winners or (), _start_player(match, steps), variant_of(match)
    has_points, sign = (
        winners and variant.scoring != "named",
        -1 if variant.scoring == "lowest" else 1,
    )
    # A tie-break can put one of two equal scores ahead.
    ranks = [(seat in winners, sign * (score or 0)) for seat, score in enumerate(match.scores)]
    players = [
        {
            "name": name,
            "sourcePlayerId": person_key(name),
            "winner": seat in winners,
            "startPlayer": seat == first,
            **(
                {"score": score, "rank": 1 + sum(r > ranks[seat] for r in ranks)}
                if has_points
                else {}
            ),
        }
        for seat, (name, score) in enumerate(zip(match.names, match.scores, strict=True))
    ]
    play = {
        "sourceName": "Spinbox",
        "sourcePlayId": f"{match.id}-{int(match.started)}",
        **({"playDate": started(match)} if match.started else {}),
        "durationMin": minutes(match),
        "game": {
            "name": variant.title,
            "sourceGameId": f"{game.id}:{person_key(variant.title)}"
            if variant.is_titled
            else game.id,
            "highestWins": sign > 0,
            "noPoints": not has_points,
            **({"bggId": game.board_game_geek} if game.board_game_geek else {}),
        },
        "players": players,
    }
    data = json.dumps(play, ensure_ascii=False, separators=(",", ":"))
    return f"https://app.bgstatsapp.com/createPlay.html?data={quote(data, safe='')}"


def _start_player(match: Match, steps: Sequence[Step]) -> int | None:
    views = (view_at(match, step) for step in steps)
    starts = (view.turn for view in views if view.prompt and view.prompt.opens_turn)
    return next(starts, None) if match.setup.first is None else match.setup.first


def _whole(match: Match, store: Store) -> dict[str, Any]:
    steps = store.steps(match.head)
    return {
        "id": match.id,
        **vars(match.setup),
        "title": title(match),
        "rules": rules_as_given(match),
        "players": match.names,
        "players_at_start": match.setup.players,
        "started_utc": started(match),
        "minutes": minutes(match),
        "hidden": match.hidden,
        "scores": match.scores,
        "winners": match.winners and (match.winners if match.is_won else ()),
        "spin_counts": match.spin_counts,
        "log": [line.text for line in lines(match, steps)],
        "latest": _latest(view_at(match, steps[-1])) if is_readable(match) else None,
    }


def _latest(view: View) -> dict[str, Any]:
    """What may have changed since the set-up."""
    return {
        "keeping": view.keeping,
        "mat": view.board.spaces if view.board else (),
        "homes": view.board.homes if view.board else (),
        "sitting_out": [seat for seat, player in enumerate(view.players) if player.out],
        "rounds": view.rounds or (),
        "teams": [player.team for player in view.players],
        "unsure": view.unsure,
        "unsure_seats": list(range(len(view.players))) if view.unsure else [],
    }


def _yes_or_no(truth: bool) -> str:
    return "yes" if truth else "no"


def _outcome(match: Match, seat: int) -> str:
    if is_lost_by_all(match):
        return "lost"
    if not (match.is_won and match.winners):
        return "unfinished" if match.winners is None else "not counted"
    if seat not in match.winners:
        return "lost"
    return "won" if len(match.winners) == 1 else "shared win"


def _as_text(name: str) -> str:
    """A spreadsheet would run "=1+1", and read "007", "May 5" or "TRUE" as a value."""
    sign = name[0] in "=+-@＝＋－＠#'"
    value = any(map(str.isdigit, name)) and _looks_like_a_value(name)
    return f"'{name}" if sign or value or name.upper() in ("TRUE", "FALSE") else name


def _looks_like_a_value(name: str) -> bool:
    word = "".join(filter(str.isalpha, name)).lower()
    months = "january february march april may june july august september october november december"
    is_month = any(word in (month, month[:3]) for month in months.split())
    return is_month or word in ("", "e", "am", "pm", "sept")


def _csv_line(cells: Iterable[object], delimiter: str) -> str:
    line = io.StringIO()
    # Quoted, so that a spreadsheet that splits on ";" cannot start a cell inside a name.
    csv.writer(line, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC).writerow(cells)
    return line.getvalue()
