"""A snapshot as the API's JSON, in one language."""

import json
import threading
import zlib
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from companion.audio.host import standings
from companion.audio.names import spoken_names
from companion.audio.speech import aloud, script, to_say
from companion.games import GAMES
from companion.games.game import Ruling, Setup
from companion.games.spinners import Spinner
from companion.games.view import Choice, Event, Player, Prompt, Remedy
from companion.history.log import result
from companion.i18n import ENGLISH, translate
from companion.model.match import Step
from companion.model.preferences import Person, Preferences
from companion.model.setup import house_rules_in_force
from companion.model.snapshot import SPIN_SECONDS, Notice, Playing, Snapshot
from companion.model.symbols import SYMBOLS
from companion.table.moments import Moment
from companion.table.moves import on_the_table
from companion.table.people import everyone
from companion.table.timeline import Stretch
from web.common.assets import edition

Json = dict[str, Any]
Part = TypeVar("Part")
MOST_PARTS = 64
_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


class Reader(NamedTuple):
    """Whom a state is for."""

    language: str = ENGLISH
    is_watching: bool = False  # so it is told nothing of other games, or of the box's networks


class StateJson:
    """Encodes each snapshot once for each kind of reader, however many phones are waiting."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._serial = -1
        self._bytes: dict[Reader, bytes] = {}
        self._tellers: dict[str, _Teller] = {}

    def of(self, snapshot: Snapshot, reader: Reader) -> bytes:
        with self._lock:
            if snapshot.serial != self._serial:
                self._serial, self._bytes = snapshot.serial, {}
            if reader not in self._bytes:
                teller = self._tellers.get(reader.language)
                names = snapshot.playing.match.names if snapshot.playing else ()
                if teller is None or teller.names != names:
                    teller = self._tellers[reader.language] = _Teller(reader.language, names)
                state = _state(snapshot, teller, reader.is_watching)
                self._bytes[reader] = _encode(state).encode()
            return self._bytes[reader]


def describe(snapshot: Snapshot, reader: Reader) -> Json:
    names = snapshot.playing.match.names if snapshot.playing else ()
    return _state(snapshot, _Teller(reader.language, names), reader.is_watching)


def _state(snapshot: Snapshot, teller: "_Teller", is_watching: bool) -> Json:
    playing = snapshot.playing
    spinner = {"number": snapshot.spinner or None, "spins": snapshot.spinner_spins}
    notices = [snapshot.unsaved, *(() if is_watching else snapshot.notices)]
    return {
        "revision": snapshot.revision,
        "match": playing and teller.match(playing),
        "step": playing and playing.step.id,
        "previous": playing.match.follows if playing and not is_watching else None,
        "redo": bool(playing and playing.match.undone_steps),
        "went_back": snapshot.went_back,
        "undone": teller.text(snapshot.undone) if snapshot.undone else None,
        "fresh_spin": snapshot.fresh_spin,
        "spin_seconds": SPIN_SECONDS,
        "spinner": None if snapshot.spinner is None else spinner,
        "saving": snapshot.unsaved is None,
        "notices": [_notice(notice, teller.language) for notice in notices if notice],
        "language": snapshot.preferences.language or None,
        "key": snapshot.key or None,
        "speech": to_say(snapshot, script(snapshot), teller.language),
        "standings": playing and to_say(snapshot, standings(playing), teller.language),
        "countdown": snapshot.countdown and vars(snapshot.countdown),
        "edition": edition(),
        "mats": teller.once(snapshot.preferences, mats_taught),
    }


def mats_taught(preferences: Preferences) -> int:
    """A number that differs once a mat has been edited, or is no longer followed."""
    mats = [
        (usual_play.mat, usual_play.follow_pawns)
        for usual_play in preferences.games.values()
        if usual_play.mat
    ]
    return zlib.crc32(_encode(mats).encode())


def describe_facts(snapshot: Snapshot, language: str = ENGLISH) -> Json:
    playing = on_the_table(snapshot)
    text = _Teller(language, playing.match.names).text
    facts = [
        {
            **vars(fact),
            "group": text(fact.group),
            "label": text(fact.label),
            "options": [text(option) for option in fact.options],
        }
        for fact in playing.game.fixes.facts(playing.state)
    ]
    return {"revision": snapshot.revision, "match": playing.match.id, "facts": facts}


def describe_people(snapshot: Snapshot, language: str) -> Json:
    people = everyone(snapshot.preferences, snapshot.playing.match if snapshot.playing else None)

    def described(person: Person) -> Json:
        said = spoken_names(snapshot.preferences, [person.name], [person.symbol or SYMBOLS[0]])
        return {**vars(person), "symbol": person.symbol or None, "spoken": aloud(said, language)}

    return {"people": list(map(described, people)), "symbols": SYMBOLS}


def describe_shelf(preferences: Preferences) -> list[Json]:
    return [
        {"game": one.game, "rules": GAMES[one.game].rules_as_given(one.rules)}
        for one in preferences.shelf
    ]


def describe_ready_made(language: str) -> list[Json]:
    return [
        {
            "id": one.id,
            "game": game.id,
            "title": translate(one.title, language),
            "icon": one.icon,
            "rules": game.own_rules.as_given(game.own_rules.check(one.rules)),
        }
        for game in GAMES.values()
        if game.own_rules
        for one in game.own_rules.ready_made
    ]


def describe_remedies(snapshot: Snapshot, language: str = ENGLISH) -> Json:
    playing = on_the_table(snapshot)
    remedies = _Teller(language, playing.match.names).remedies(
        playing.game.fixes.remedies(playing.state)
    )
    return {"revision": snapshot.revision, "match": playing.match.id, "remedies": remedies}


def describe_timeline(stretch: Stretch, language: str) -> Json:
    return {
        "moments": [_moment(moment, language) for moment in stretch.moments],
        "more": stretch.more,
    }


def _moment(moment: Moment, language: str) -> Json:
    teller = _Teller(language, moment.names)
    return {
        "step": moment.step,
        "match": moment.match,
        "text": translate(moment.in_full, language),
        "title": translate(moment.game, language),
        "names": [translate(name, language) for name in moment.names],
        "symbols": moment.symbols,
        "scores": moment.scores,
        "players": [teller.player(player) for player in moment.players],
        "turn": moment.turn,
        "pile": moment.pile,
        "pile_text": teller.text(moment.pile_text) or None,
        "entry": teller.text(moment.entry),
        "icon": moment.icon,
        "ago": translate(moment.ago, language),
        "when": teller.text(moment.when),
        "over": moment.over,
        "finished": moment.finished,
        "settled": moment.settled,
        "unsure": moment.unsure,
        "undone": moment.undone,
        "hurried": moment.hurried,
    }


def _notice(notice: Notice, language: str) -> Json:
    headline, text = translate(notice.headline, language), translate(notice.text, language)
    return {"headline": headline, "text": text, "dismissible": notice.dismissible}


class _Teller:
    """Describes a game with its texts in one language, and its players by name."""

    def __init__(self, language: str, names: tuple[str, ...]) -> None:
        self.language, self.names = language, names
        self._shown = [translate(name, language) for name in names]
        self._told: dict[int, tuple[object, Any]] = {}

    def text(self, text: str) -> str:
        return text and translate(text, self.language, self.names)

    def once(self, part: Part, describe: Callable[[Part], Any]) -> Any:
        """Most parts of a view are the very objects of the step before, and are frozen."""
        if id(part) not in self._told:
            if len(self._told) > MOST_PARTS:
                self._told.clear()
            self._told[id(part)] = (part, describe(part))  # held, so that its id stays its own
        return self._told[id(part)][1]

    def remedies(self, remedies: Iterable[Remedy]) -> list[Json]:
        return [{**vars(remedy), "label": self.text(remedy.label)} for remedy in remedies]

    def match(self, playing: Playing) -> Json:
        text = self.text
        game, match, step, view = playing.game, playing.match, playing.step, playing.view
        claim = playing.claim
        return {
            "id": match.id,
            "game": game.id,
            **self.once(match.setup, self._setup),
            "turn": view.turn,
            "pile": view.pile,
            "pile_name": text(game.pile.name) if game.pile else "",
            "pile_text": None if view.pile is None else text(game.pile_text(view.pile)),
            "spin": step.spin,
            "dice": step.dice or ([step.spin] if step.spin else []),
            "players": [
                {"name": name, "symbol": symbol, **self.once(player, self.player)}
                for name, symbol, player in zip(
                    self._shown, match.symbols, view.players, strict=True
                )
            ],
            "prompt": view.prompt and self._prompt(view.prompt),
            "winners": view.winners,
            "result": None
            if view.prompt
            else text(result(view.winners, self.names, view.is_a_loss)),
            "reason": list(map(text, view.reason)),
            "praise": list(map(text, playing.praise)),
            "story": [self._event(event, game.rulings.get(event.why)) for event in step.events],
            "undo": None if step.parent is None else text(step.label),
            "choice": _choice_made(step),
            "claim": claim and {"seat": claim.seat, "label": text(claim.label)},
            "unsure": view.unsure,
            "rounds": view.rounds or (),
            "has_rounds": view.rounds is not None,
            "remedies": self.remedies(view.remedies),
            "depth": step.depth,
            "settled": playing.settled,
            "may_seat": bool(game.seating and view.prompt and not view.prompt.closing),
            "light": match.setup.light or view.keeping == "turns",
            "keeping": "turns" if match.setup.light else view.keeping,
            "board": view.board and vars(view.board),
        }

    def _setup(self, setup: Setup) -> Json:
        game = GAMES[setup.game]
        variant = game.variant(setup.rules)
        return {
            "title": self.text(variant.title),
            "spinner": self._spinner(variant.spinner),
            "most_players": game.most_players,
            "has_turns_only": "turns" in game.keepings,
            "rules": game.rules_as_given(setup.rules),
            "house_rules": list(map(self.text, house_rules_in_force(setup))),
        }

    def _spinner(self, spinner: Spinner) -> Json:
        worded = spinner.results if spinner.words else ()
        return {
            "faces": spinner.faces,
            "dice": spinner.dice,
            "words": [self.text(spinner.label(result)) for result in worded],
            "icons": [spinner.icons(result) for result in worded],
            "colours": spinner.colours,
        }

    def player(self, player: Player) -> Json:
        badges = [{**vars(badge), "label": self.text(badge.label)} for badge in player.badges]
        return {
            "score": player.score,
            "holds": player.holds,
            "badges": badges,
            "out": player.out,
            "team": player.team,
            **player.extras,
        }

    def _prompt(self, prompt: Prompt) -> Json:
        return {
            "id": prompt.id,
            "text": self.text(prompt.text),
            "hint": self.text(prompt.hint),
            "choices": self.once(prompt.choices, lambda each: list(map(self._choice, each))),
            "obvious": prompt.obvious,
            "suggested": prompt.suggested,
            "columns": prompt.columns,
            "rows": prompt.rows,
            "ending": prompt.ending and self.text(prompt.ending),
            "opens_turn": prompt.opens_turn,
            "may_go_on": prompt.may_go_on,
            "awaits_number": prompt.awaits_number,
            "closing": prompt.closing,
            "to_anyone": prompt.to_anyone,
            "picture": prompt.picture,
            "up_next": prompt.up_next,
            "takes_a_round": prompt.takes_a_round,
            "shows_the_time": bool(prompt.timed and prompt.timed.is_shown),
            "takes_points": bool(prompt.takes_points),
        }

    def _choice(self, choice: Choice) -> Json:
        return {
            "id": choice.id,
            "label": self.text(choice.label),
            "icon": choice.icon,
            "seat": choice.seat,
            "place": choice.place,
            "key": choice.key,
            "number": choice.number,
            "shape": choice.shape,
            "spins": choice.spins,
        }

    def _event(self, event: Event, ruling: Ruling | None) -> Json:
        """An old game may name a ruling that is gone."""
        return {
            "text": self.text(event.text),
            "headline": self.text(event.headline),
            "icon": event.icon,
            "why": ruling and self.once(ruling, self._ruling),
            "seat": event.seat,
            "giver": event.giver,
            "cue": event.cue,
            "todo": event.todo,
            "spin": event.spin,
        }

    def _ruling(self, ruling: Ruling) -> Json:
        return {part: self.text(said) for part, said in vars(ruling).items()}


def _choice_made(step: Step) -> str | None:
    if step.replayed_from or not step.choices:
        return None
    return step.choices[0].rpartition(":")[0] if step.drawn else step.choices[0]
