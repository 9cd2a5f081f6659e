"""Checks what a new match is asked to be."""

from collections.abc import Mapping, Sequence
from typing import Any

from companion.errors import BadInput
from companion.games import GAMES
from companion.games.game import Game, HouseRule, RuleValue, Setup
from companion.i18n import msg, msg_as
from companion.model.names import tidy

FEWEST_PLAYERS = 2


def find_game(game_id: str) -> Game[Any]:
    if game_id not in GAMES:
        raise BadInput(msg("The game must be {allowed}.", allowed=_either(list(GAMES))))
    return GAMES[game_id]


def set_up(
    game_id: str,
    players: Sequence[str],
    *,
    first: int | None = None,
    rules: Mapping[str, object] | None = None,
    light: bool = False,
    mat: Sequence[str] | None = None,
    homes: Sequence[int] | None = None,
    keeping: str | None = None,
) -> Setup:
    game, seats = find_game(game_id), len(players)
    if not FEWEST_PLAYERS <= seats <= game.most_players:
        text = msg(
            "{game} takes 2 to {most} players, not {seats}.",
            game=game.title,
            most=game.most_players,
            seats=seats,
        )
        raise BadInput(text)
    if first is not None and first not in range(seats):
        raise BadInput(msg("The first player must be a seat from 0 to {last}.", last=seats - 1))
    keeping = _keeping(game, light, keeping)
    if keeping == "turns" and mat is not None:
        raise BadInput(msg("A game of turns only takes no mat."))
    chosen = _rules(game, rules or {})
    if game.own_rules:
        game.own_rules.check_seats(chosen, seats)
    if mat is None and homes is not None:
        raise BadInput(msg("Homes can be chosen only on a mat."))
    return Setup(
        game.id,
        tidy(players),
        first,
        chosen,
        light=keeping == "turns",
        mat=tuple(mat or ()),
        homes=() if mat is None else _homes(game, mat, homes, seats),
        pairs_only=keeping == "pairs",
    )


def check_mat(game: Game[Any], mat: Sequence[str], taught: bool = False) -> list[int]:
    """Returns the spaces that pawns may start on."""
    if game.mat is None:
        raise BadInput(msg("{game} is played without a mat.", game=game.title))
    game.mat.check(mat)
    if taught:
        game.mat.check_taught(mat)
    return game.mat.homes(mat)


def house_rules_in_force(setup: Setup) -> list[str]:
    game = GAMES[setup.game]
    if game.own_rules:
        return game.own_rules.in_words(setup.rules)
    chosen = game.known_rules(setup.rules)
    return [r.options[chosen[r.id]] for r in game.house_rules if chosen[r.id] != r.default]


def _keeping(game: Game[Any], light: bool, keeping: str | None) -> str:
    if light and keeping not in (None, "turns"):
        raise BadInput(msg("“light” means turns only, so “keeping” cannot say otherwise."))
    keeping = ("turns" if light else "all") if keeping is None else keeping
    if keeping not in game.keepings:
        allowed = _either(list(game.keepings))
        raise BadInput(
            msg("For {game}, “keeping” must be {allowed}.", game=game.title, allowed=allowed)
        )
    return keeping


def _rules(game: Game[Any], wanted: Mapping[str, object]) -> dict[str, RuleValue]:
    if game.own_rules:
        return dict(game.own_rules.check(wanted))
    known = [rule.id for rule in game.house_rules]
    if not wanted.keys() <= set(known):
        rules = ", ".join(known) or msg("none")
        raise BadInput(msg("The house rules of {game} are: {rules}.", game=game.title, rules=rules))
    return {rule.id: _value(rule, wanted.get(rule.id, rule.default)) for rule in game.house_rules}


def _value(rule: HouseRule, value: object) -> RuleValue:
    for option in rule.options:
        if type(option) is type(value) and option == value:  # or True would pass for 1
            return option
    options = [str(option).lower() for option in rule.options]
    allowed = _either(options)
    if type(rule.default) is int:
        allowed = msg("{lowest} to {highest}", lowest=options[0], highest=options[-1])
    raise BadInput(msg("The house rule {rule} must be {allowed}.", rule=rule.id, allowed=allowed))


def _homes(
    game: Game[Any], mat: Sequence[str], homes: Sequence[int] | None, seats: int
) -> tuple[int, ...]:
    starts = check_mat(game, mat)
    if homes is None:
        return tuple(starts[:seats])
    if len(homes) != seats or len(set(homes) & set(starts)) != seats:
        raise BadInput(msg("Each player needs a home of their own on the mat."))
    return tuple(homes)


def _either(ids: Sequence[str]) -> str:
    *others, last = ids
    if not others:
        return last
    return msg_as("list", "{others} or {last}", others=", ".join(others), last=last)
