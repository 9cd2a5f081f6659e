"""What the voice says in Any game."""

from companion.games.any_game.state import AnyGame
from companion.games.script import Line, Script
from companion.i18n import msg_as

_LINES = {
    "number": Line(
        wordings=(
            msg_as("voice", "{player} gets {number}!"),
            msg_as("voice", "{player} has {number}!"),
        )
    ),
    "face": Line(
        wordings=(
            msg_as("voice", "{player} gets {answer}!"),
            msg_as("voice", "For {player}, it's {answer}!"),
        )
    ),
    "call-out": Line(
        wordings=(
            msg_as("voice", "Everybody, {answer}!"),
            msg_as("voice", "Now {answer}!"),
        )
    ),
    "ask:calling": Line(
        first=msg_as(
            "voice", "Everybody on the mat! Press the big button once, and I will do the rest."
        )
    ),
    "again": Line(
        wordings=(
            msg_as("voice", "You get another turn!"),
            msg_as("voice", "And you go again!"),
        )
    ),
    "points": Line(
        wordings=(
            msg_as("voice", "{player} now has {total}."),
            msg_as("voice", "That makes {total} for {player}."),
        )
    ),
    "round": Line(
        wordings=(
            msg_as("voice", "Round {number} is done."),
            msg_as("voice", "That was round {number}."),
        )
    ),
    "ask:round": Line(first=msg_as("voice", "Play a round, and then tell me everybody's points.")),
    "ask:start": Line(first=msg_as("voice", "{player}, press the big button to start the timer.")),
    "go": Line(
        wordings=(
            msg_as("voice", "Ready, steady, go!"),
            msg_as("voice", "Off you go!"),
        )
    ),
    "ask:timed": Line(),
    "timed-point": Line(),
    "ring": Line(
        wordings=(
            msg_as("voice", "Time is up!"),
            msg_as("voice", "Stop! That's all the time you have."),
        )
    ),
}

SCRIPT = Script[AnyGame](_LINES)
