"""Scores as the voice says them."""

from companion.i18n import msg_as, msg_count


def points_in_words(points: int) -> str:
    if not points:  # French would take its singular, "un point", for none
        return msg_as("voice", "no points")
    words = msg_count("one point", "{count} points", abs(points))
    return msg_as("voice", "minus {number}", number=words) if points < 0 else words
