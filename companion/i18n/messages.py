"""A message is a gettext id and its values. As a string it reads as its English."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from companion.i18n.catalogues import ENGLISH, catalogue, elides

SEAT = re.compile(r"\{(\d)\}")
# A translation may write {player:de |d'}: the second prefix goes before a vowel's sound.
PLACEHOLDER = re.compile(r"\{([a-z_]+)(?::([^{}|]*)\|([^{}|]*))?\}")

Value = str | int | float


class Spelt(str):
    """Text in which `{2}` stands for the name of seat 2. Any other value is left as it is."""

    __slots__ = ()


class Message(str):
    id: str
    plural: str  # chosen by the value `count`
    context: str
    values: Mapping[str, Value]


_PUT_INTO_WORDS = (Message, Spelt)


def message(id: str, values: Mapping[str, Value], plural: str = "", context: str = "") -> Message:
    english = plural if plural and values["count"] != 1 else id
    if values:
        english, slots = _slots(english)
        for name, _, _, rest in slots:
            english += f"{values.get(name, name)}{rest}"
    made = Message(english)
    made.id, made.plural, made.context, made.values = id, plural, context, values
    return made


def msg(text: str, /, **values: Value) -> Message:
    return message(text, values)


def msg_count(one: str, many: str, count: int, /, **values: Value) -> Message:
    """Either form may hold `{count}`."""
    return message(one, {"count": count, **values}, plural=many)


def msg_as(context: str, text: str, /, **values: Value) -> Message:
    """For English that means two things, or that must fit a small place."""
    return message(text, values, context=context)


def listed(words: Sequence[str]) -> str:
    *others, last = words
    if not others:
        return last
    start = others[0]
    for item in others[1:]:
        start = msg_as("list", "{others}, {next}", others=start, next=item)
    return msg_as("list", "{others} and {last}", others=start, last=last)


def one_after_another(sentences: Sequence[str]) -> str:
    """Whole sentences as one text, each of which can still be translated."""
    text, *rest = sentences
    for sentence in rest:
        text = msg("{news} {more}", news=text, more=sentence)
    return text


def spelt(text: str) -> str:
    """Makes a game's text, which may be a plain string, fit to be a message's value."""
    return text if isinstance(text, Message) else Spelt(text)


def verbatim(text: str) -> Message:
    """For the family's own text, which is never translated or searched for a player."""
    return message("{text}", {"text": str(text)})


def with_names(text: str, names: Sequence[str]) -> Message:
    """The same sentence, for a reader who is not given the players."""

    def named(value: Value) -> Value:
        if isinstance(value, Message):
            return with_names(value, names)
        if not isinstance(value, Spelt):
            return value
        seat = SEAT.fullmatch(value)  # a stand-in name is itself a message
        return names[int(seat[1])] if seat else _seated(value, ENGLISH, names)

    if not isinstance(text, Message):
        return message("{text}", {"text": named(Spelt(text))})
    values = {name: named(value) for name, value in text.values.items()}
    return message(text.id, values, text.plural, text.context)


def translate(text: str, language: str = ENGLISH, names: Sequence[str] = ()) -> str:
    """What a person reads. A plain string is not translated, and only gains the names."""
    if not isinstance(text, Message):
        return _seated(text, language, names) if names and "{" in text else str(text)
    if not text.values:
        return text.id if language == ENGLISH else _translated(text.id, text.context, language)
    # Values are never searched, so that a name which looks like a placeholder stays a name.
    said, slots = _slots(_template(text, language))
    for name, prefix, elided, rest in slots:
        value = text.values.get(name, name)
        word = (
            translate(value, language, names) if isinstance(value, _PUT_INTO_WORDS) else str(value)
        )
        if prefix is not None:
            said += elided if elides(language, word) else prefix
        said += word + rest
    return said


def _template(text: Message, language: str) -> str:
    if text.plural:
        return catalogue(language).ngettext(text.id, text.plural, abs(int(text.values["count"])))
    return text.id if language == ENGLISH else _translated(text.id, text.context, language)


def _translated(id: str, context: str, language: str) -> str:
    known = catalogue(language)
    return known.pgettext(context, id) if context else known.gettext(id)


@lru_cache(maxsize=256)
def _slots(template: str) -> tuple[str, list[tuple[str, str | None, str, str]]]:
    """The text before the first placeholder; then each one's name, prefixes and the text after."""
    start, *parts = PLACEHOLDER.split(template)
    return start, list(zip(parts[::4], parts[1::4], parts[2::4], parts[3::4], strict=True))


def _seated(text: str, language: str, names: Sequence[str]) -> str:
    if seat := SEAT.fullmatch(text):
        return translate(names[int(seat[1])], language)
    return SEAT.sub(lambda seat: translate(names[int(seat[1])], language), text)
