"""What is said aloud, by the box and by phones. It is short, and made for the ear."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from companion.games.seats import who
from companion.games.view import Event, Prompt, View
from companion.history.log import result
from companion.i18n import msg, msg_as, spelt, translate
from companion.model.preferences import Preferences
from companion.model.snapshot import Playing, Snapshot
from companion.model.symbols import SYMBOL_NAMES

_AN_ORDINAL = re.compile(r"(?<=\d)\.(?= |$)")  # "4." is "fourth" in German


def topics(events: Sequence[Event], view: View) -> list[str]:
    """The things in a step that are explained in full only the first time in a game."""
    return [*map(_topic, events), *([view.prompt.id] if view.prompt else [])]


def script(snapshot: Snapshot) -> list[str]:
    """For the latest change. A number comes first, and must wait for the reel."""
    playing = snapshot.playing
    if snapshot.spinner is not None or playing is None:
        return [str(snapshot.spinner)] if snapshot.spinner else []
    if snapshot.undone or snapshot.went_back:
        return [msg_as("voice", "Undone") if snapshot.undone else "", *_next(playing, False)]
    events = sorted(playing.step.events, key=lambda event: not (event.spin and playing.step.drawn))
    has_a_number = any(event.spin for event in events)
    return [*(_told(playing, event) for event in events), *_next(playing, has_a_number)]


def reminder(playing: Playing) -> list[str]:
    """After a long pause."""
    view, prompt = playing.view, playing.view.prompt
    if prompt is None:
        return []
    if prompt.up_next is not None:
        return [_call(prompt.up_next), msg_as("voice", "If the game is over, pick the flag.")]
    go_on = msg_as("voice", "To go on, press the big button twice.") if prompt.may_go_on else ""
    is_named = prompt.to_anyone or who(view.turn) in prompt.text
    return ["" if is_named else who(view.turn), prompt.text, go_on]


def spoken_names(
    preferences: Preferences, names: Sequence[str], symbols: Sequence[str]
) -> list[str]:
    """A player whose name the voice cannot say is called by their symbol."""

    def spoken(name: str, symbol: str) -> str:
        if saying := _plain(preferences.person(name).say_as):
            return saying
        is_latin = any(
            unicodedata.name(letter, "").startswith(("LATIN", "DIGIT")) for letter in name
        )
        return name if is_latin else SYMBOL_NAMES[symbol]

    return list(map(spoken, names, symbols))


def aloud(lines: Sequence[str], language: str, names: Sequence[str] = ()) -> str:
    """One text, in which nothing can be a command to a synthesiser."""
    said = (_plain(translate(line, language, names)) for line in lines)
    whole = " ".join(line if line[-1] in ".!?…" else f"{line}." for line in said if line)
    return _AN_ORDINAL.sub("!", whole)


def to_say(snapshot: Snapshot, lines: Sequence[str], language: str) -> str:
    match = snapshot.playing.match if snapshot.playing else None
    names = spoken_names(snapshot.preferences, match.names, match.symbols) if match else ()
    return aloud(lines, language, names)


def _plain(text: str) -> str:
    """Brackets would start phonemes or markup, and signs such as a heart be read by name."""
    return " ".join(re.sub(r"[^\w.,!?:;…'’%+-]|_", " ", text).split())


def _topic(event: Event) -> str:
    return f"{event.why}/{event.icon}" if event.headline else event.why or event.deed or event.icon


def _is_new(playing: Playing, topic: str) -> bool:
    return playing.match.explained.get(topic) == playing.step.id


def _told(playing: Playing, event: Event) -> str:
    if event.spin and not event.picture:
        return event.spoken or str(event.spin)
    is_a_gift = event.giver is not None  # who gives what to whom differs each time
    if _is_new(playing, _topic(event)) or is_a_gift or event.spin:
        headline = spelt(event.headline)
        return msg("{headline} {text}", headline=headline, text=spelt(event.text))
    prompt = playing.view.prompt
    is_named_next = prompt and not prompt.opens_turn and event.seat == playing.view.turn
    if event.headline and event.seat is not None and not is_named_next:
        return msg("{player}: {answer}", player=who(event.seat), answer=spelt(event.headline))
    if event.spoken is not None:
        return event.spoken
    return event.headline or event.text


def _next(playing: Playing, after_a_number: bool) -> Iterator[str]:
    view, prompt = playing.view, playing.view.prompt
    if prompt is None:
        yield result(view.winners, [who(seat) for seat in range(len(view.players))])
    elif prompt.up_next is not None:
        yield _call(prompt.up_next)
    elif _is_new(playing, prompt.id) or prompt.closing:
        yield from (prompt.text, prompt.hint)
    elif prompt.opens_turn and not prompt.to_anyone:
        yield _call(view.turn, prompt)
    elif prompt.picture or not after_a_number:
        yield prompt.text if prompt.usual and prompt.usual.spins else prompt.brief


def _call(seat: int, prompt: Prompt | None = None) -> str:
    if prompt is None or (prompt.usual and prompt.usual.spins):
        return msg_as("voice", "{player}, spin!", player=who(seat))
    return msg_as("voice", "{player}, your turn!", player=who(seat))
