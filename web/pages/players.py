"""The Players page: each child's name, symbol, spoken name and merged spellings."""

from collections import Counter
from dataclasses import dataclass

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from companion.model.names import as_shown, is_stand_in
from companion.model.preferences import Person
from companion.model.snapshot import Snapshot
from companion.store import Store
from companion.table import Table, people
from companion.table.seat_moves import SEATS_TAKEN
from companion.typed_text import person_key

_MOST_CARDS = 60  # the rest are reached by their name


@dataclass(frozen=True)
class Card:
    """One person on the page."""

    person: Person
    seat: int | None  # in the game on the table
    games: int
    spellings: list[str]  # those that were merged into this one lately


def routes(table: Table) -> Blueprint:
    pages = Blueprint("players", __name__)

    @pages.get("/players")
    def players() -> str:
        snapshot, wanted = table.snapshot, request.args.get("name", "")
        cards = table.read(lambda store: _cards(store, snapshot))
        cards.sort(key=lambda card: person_key(card.person.name) != person_key(wanted))
        done = table.read(people.respellings)
        return render_template(
            "players/players.html",
            playing=snapshot.playing,
            revision=snapshot.revision,
            cards=cards[:_MOST_CARDS],
            others=[card.person.name for card in cards[_MOST_CARDS:]],
            latest=done[-1] if done else None,
            longest_saying=people.LONGEST_SAYING,
            seats_taken=SEATS_TAKEN,
        )

    @pages.get("/people")
    @pages.get("/names")
    def earlier_addresses() -> ResponseReturnValue:
        return redirect(f"/players?{request.query_string.decode(errors='replace')}".rstrip("?"))

    return pages


def _cards(store: Store, snapshot: Snapshot) -> list[Card]:
    """Those at the table come first, and then whoever played most lately."""
    on_table = snapshot.playing.match if snapshot.playing else None
    known = {person_key(one.name): one for one in people.everyone(snapshot.preferences, on_table)}
    games: Counter[str] = Counter()
    for match in store.matches():
        for name in match.names:
            games[person_key(name)] += 1
            known.setdefault(person_key(name), Person(name))
    seats = {person_key(name): seat for seat, name in enumerate(on_table.names if on_table else ())}
    merged = people.respellings(store)
    cards = []
    for key, person in known.items():
        spellings = [as_shown((done.old,))[0] for done in merged if person_key(done.new) == key]
        cards.append(Card(person, seats.get(key), games[key], spellings))
    return sorted(cards, key=lambda card: card.seat is None and is_stand_in(card.person.name))
