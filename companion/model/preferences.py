"""What Spinbox remembers from one game to the next."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from companion.errors import BadInput
from companion.games import GAMES
from companion.games.game import Rules, RuleValue, Setup, keeping_of
from companion.games.view import Keeping
from companion.i18n import msg
from companion.model.names import is_stand_in, tidy
from companion.model.setup import find_game, set_up
from companion.model.symbols import shared_out
from companion.stored_keys import stored_as
from companion.typed_text import person_key

MOST_RECENT = 12
_MOST_PEOPLE = 500
_SHELF_HOLDS = 50
_TWO_WAYS = [game.id for game in GAMES.values() if "turns" in game.keepings]


@stored_as("rules light mat follow_pawns pairs_only homes youngest")
@dataclass(frozen=True)
class UsualPlay:
    """How the family plays one game."""

    rules: Mapping[str, RuleValue] = field(default_factory=dict)
    light: bool = False
    mat: Sequence[str] = ()
    follow_pawns: bool = False
    pairs_only: bool = False
    homes: Mapping[str, int] = field(default_factory=dict)  # on `mat`, by name, the latest first
    youngest: str = ""  # the answer to the game's `asks_first`

    @property
    def keeping(self) -> Keeping:
        return keeping_of(self.light, self.pairs_only)


@stored_as("name symbol say_as")
@dataclass(frozen=True)
class Person:
    """What one child has chosen."""

    name: str
    symbol: str = ""
    say_as: str = ""  # how the voice should say the name


@stored_as("game rules")
@dataclass(frozen=True)
class Shelved:
    """A game that the family gave a title."""

    game: str
    rules: Mapping[str, RuleValue]

    @property
    def title(self) -> str:
        return GAMES[self.game].variant(self.rules).title


@stored_as("games recent_players sound language people shelf")
@dataclass(frozen=True)
class Preferences:
    """All that is remembered besides the games themselves."""

    games: Mapping[str, UsualPlay] = field(default_factory=dict)
    recent_players: list[str] = field(default_factory=list)
    sound: bool = True
    language: str = ""  # the box's; until one is chosen, the config's
    people: tuple[Person, ...] = ()  # those who have chosen something, the latest first
    shelf: tuple[Shelved, ...] = ()  # the latest first

    def shelved(self, title: object) -> Shelved | None:
        key = person_key(title) if isinstance(title, str) else None
        return next((one for one in self.shelf if person_key(one.title) == key), None)

    def shelving(self, game: str, rules: Rules, wanted: bool | None) -> "Preferences":
        """Unless it is `wanted`, a ready-made game stays off, and a shelved one stays as it is."""
        own_rules, new = GAMES[game].own_rules, Shelved(game, rules)
        if own_rules is None or not own_rules.variant(rules).is_titled or wanted is False:
            return self
        is_ready_made = any(new.title == one.title for one in own_rules.ready_made)
        if not wanted:
            if is_ready_made and not self.shelved(new.title):
                return self
            new = self.shelved(new.title) or new
        others = self.unshelving(new.title).shelf
        if len(others) >= _SHELF_HOLDS:
            raise BadInput(
                msg("The shelf holds {most} games. Take one off first.", most=_SHELF_HOLDS)
            )
        return replace(self, shelf=(new, *others))

    def unshelving(self, title: str) -> "Preferences":
        others = (one for one in self.shelf if person_key(one.title) != person_key(title))
        return replace(self, shelf=tuple(others))

    def usual_play(self, game: str) -> UsualPlay:
        return self.games.get(game, UsualPlay())

    def with_usual_play(self, game: str, **changes: Any) -> "Preferences":
        return replace(self, games={**self.games, game: replace(self.usual_play(game), **changes)})

    def with_mat(self, game: str, mat: Sequence[str], follow_pawns: bool) -> "Preferences":
        old = self.usual_play(game)
        homes = dict(
            zip(old.homes, _same_homes(game, old.homes.values(), old.mat, mat), strict=True)
        )
        return self.with_usual_play(game, mat=tuple(mat), follow_pawns=follow_pawns, homes=homes)

    def person(self, name: str) -> Person:
        known = (one for one in self.people if person_key(one.name) == person_key(name))
        return next(known, Person(str(name)))

    def with_person(self, person: Person) -> "Preferences":
        others = self.forgetting(person.name).people
        if len(others) >= _MOST_PEOPLE:
            text = msg(
                "Spinbox can remember the choices of up to {most} people.", most=_MOST_PEOPLE
            )
            raise BadInput(text)
        return replace(self, people=(person, *others))

    def forgetting(self, name: str) -> "Preferences":
        others = (one for one in self.people if person_key(one.name) != person_key(name))
        return replace(self, people=tuple(others))

    def symbols_for(self, players: Sequence[str], picked: Sequence[str] = ()) -> tuple[str, ...]:
        """What was `picked` for this game comes first, and a seat with no name has no usual one."""
        wishes = [*picked[: len(players)], *[""] * (len(players) - len(picked))]
        for seat, name in enumerate(players):
            usual = "" if is_stand_in(name) else self.person(name).symbol
            if not wishes[seat] and usual not in picked:
                wishes[seat] = usual
        return shared_out(wishes)

    def way_of_playing(self, game: str) -> Keeping | None:
        """The family's latest choice for this game, or else for another. None until they choose."""
        for usual_play in (self.usual_play(game), *map(self.usual_play, _TWO_WAYS)):
            if usual_play.rules:  # which only a start fills in
                keeping = usual_play.keeping
                return keeping if keeping in GAMES[game].keepings else "all"
        return None

    def with_players(self, names: Sequence[str]) -> "Preferences":
        named = (name for name in (*names, *self.recent_players) if not is_stand_in(name))
        return replace(self, recent_players=_once_each(named)[:MOST_RECENT])

    def respelt(self, old: str, new: str) -> "Preferences":
        """The old spelling is no longer suggested, and the new one keeps its castle."""

        def corrected(name: str) -> str:
            return new if person_key(name) == person_key(old) else name

        games = {
            game: replace(
                usual_play,
                homes={corrected(name): home for name, home in usual_play.homes.items()},
                youngest=corrected(usual_play.youngest),
            )
            for game, usual_play in self.games.items()
        }
        recent = [corrected(name) for name in self.recent_players]
        return replace(self, games=games, recent_players=[]).with_players(recent)

    def merged(self, old: str, new: str) -> "Preferences":
        """Both are one person, whose choices under the new name come first."""
        was, now = self.person(old), self.person(new)
        respelt = self.respelt(old, new)
        if was not in self.people:
            return respelt
        person = Person(new, now.symbol or was.symbol, now.say_as or was.say_as)
        return respelt.forgetting(old).with_person(person)

    def after(self, setup: Setup) -> "Preferences":
        if GAMES[setup.game].variant(setup.rules).is_titled:  # the shelf has its rules
            return self.with_players(setup.players)
        usual_play = self.usual_play(setup.game)
        homes = usual_play.homes
        if setup.mat and usual_play.mat:
            taken = _same_homes(setup.game, setup.homes, setup.mat, usual_play.mat)
            known = {**homes, **dict(zip(setup.players, taken, strict=True))}
            homes = {
                name: known[name] for name in _once_each((*setup.players, *homes))[:MOST_RECENT]
            }
        played = self.with_usual_play(
            setup.game,
            rules=setup.rules,
            light=setup.light,
            pairs_only=setup.pairs_only,
            homes=homes,
        )
        return played.with_players(setup.players)

    def with_youngest(self, setup: Setup) -> "Preferences":
        if setup.first is None or not GAMES[setup.game].asks_first:
            return self
        return self.with_usual_play(setup.game, youngest=str(setup.players[setup.first]))

    def youngest_of(self, game: str, players: Sequence[str]) -> int:
        """The first seat, unless the one who was named last time is playing."""
        people, youngest = (
            list(map(person_key, players)),
            person_key(self.usual_play(game).youngest),
        )
        return people.index(youngest) if youngest in people else 0

    def homes_for(self, game: str, players: Sequence[str]) -> list[int]:
        """Each player's own castle on the taught mat if it is free, or else the first that is."""
        usual_play = self.usual_play(game)
        own = {person_key(name): home for name, home in usual_play.homes.items()}
        free, homes = _castles(game, usual_play.mat), {}
        for seat, name in enumerate(players):
            if (home := own.get(person_key(name))) in free:
                homes[seat] = free.pop(free.index(home))
        return [homes[seat] if seat in homes else free.pop(0) for seat in range(len(players))]

    def usual_setup(
        self,
        game: str,
        players: Sequence[str],
        first: int | None,
        keeping: str | None = None,
        little_kids: bool | None = None,
        rules: Mapping[str, RuleValue] | None = None,
    ) -> Setup:
        """A match on the remembered rules and mat, for the box. A preset sets only its own."""
        usual_play, found = self.usual_play(game), find_game(game)
        # The box offers only the plain rules of a game that has its own, so it starts from those.
        usual_rules = {} if found.own_rules else usual_play.rules
        rules, keeping = (
            found.known_rules({**usual_rules, **(rules or {})}),
            keeping or self.way_of_playing(game) or "all",
        )
        if little_kids is not None:
            rulebook = found.known_rules({})
            rules |= {
                id: kids if little_kids else rulebook[id] for id, kids in found.little_kids.items()
            }
        if found.own_rules:
            rules = dict(found.own_rules.reseated(rules, [None] * len(players)))
        setup = set_up(
            game, players, first=first, rules=found.rules_as_given(rules), keeping=keeping
        )
        if not (usual_play.follow_pawns and usual_play.mat) or setup.light:
            return setup
        homes = self.homes_for(game, tidy(players))
        return replace(setup, mat=tuple(usual_play.mat), homes=tuple(homes))

    def rematch(self, setup: Setup) -> Setup:
        """The same again, on the mat as it is now. If a seat was named to start, the next does."""
        first = None if setup.first is None else (setup.first + 1) % len(setup.players)
        usual_play = self.usual_play(setup.game)
        if usual_play.mat and (setup.light or not usual_play.follow_pawns):
            setup = replace(setup, mat=(), homes=())
        elif usual_play.mat:
            homes = _same_homes(setup.game, setup.homes, setup.mat, usual_play.mat)
            homes = homes or tuple(self.homes_for(setup.game, setup.players))
            setup = replace(setup, mat=tuple(usual_play.mat), homes=homes)
        return replace(setup, first=first, rules=GAMES[setup.game].known_rules(setup.rules))


def _once_each(names: Iterable[str]) -> list[str]:
    people: dict[str, str] = {}
    for name in names:
        people.setdefault(person_key(name), name)
    return list(people.values())


def _castles(game: str, mat: Sequence[str]) -> list[int]:
    rules = GAMES[game].mat
    return rules.homes(mat) if rules else []


def _same_homes(
    game: str, homes: Iterable[int], old: Sequence[str], new: Sequence[str]
) -> tuple[int, ...]:
    """An edit moves the castles along the mat, but the second is still the second."""
    moved = dict(zip(_castles(game, old), _castles(game, new), strict=False))
    return tuple(moved.get(home, home) for home in homes)
