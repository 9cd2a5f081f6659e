"""Checks the faces that a family gives its spinner."""

from collections.abc import Mapping, Sequence

from companion.errors import BadInput
from companion.games.spinners import COLOURS, PICTURES
from companion.i18n import msg
from companion.typed_text import is_blank, one_line

MOST_WORDS, MOST_PICTURED, LONGEST_WORD = 12, 16, 12


def checked_faces(given: Sequence[object]) -> list[tuple[str, str, str]]:
    """Each face's word, picture and colour."""
    most = MOST_PICTURED if any(isinstance(face, Mapping) for face in given) else MOST_WORDS
    if not 2 <= len(given) <= most:
        raise BadInput(msg("A spinner takes 2 to {most} words.", most=most))
    return [_checked(face, number) for number, face in enumerate(given, start=1)]


def _checked(face: object, number: int) -> tuple[str, str, str]:
    parts = face if isinstance(face, Mapping) else {"word": face}
    if not parts.keys() <= {"word", "picture", "colour"}:
        raise BadInput(msg("A face may hold only: word, picture, colour."))
    typed = parts.get("word")
    word = one_line(typed) if isinstance(typed, str) else ""
    if is_blank(word) or len(word) > LONGEST_WORD:
        text = msg(
            "Word {number} must be text of 1 to {most} characters.",
            number=number,
            most=LONGEST_WORD,
        )
        raise BadInput(text)
    return word, _one_of(parts, "picture", PICTURES), _one_of(parts, "colour", COLOURS)


def _one_of(face: Mapping[str, object], part: str, known: Mapping[str, str]) -> str:
    if (name := face.get(part)) is None:
        return ""
    if not isinstance(name, str) or name not in known:
        raise BadInput(msg("“{field}” must be {kind}.", field=part, kind=" / ".join(known)))
    return name
