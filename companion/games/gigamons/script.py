"""What the voice says in Gigamons."""

from companion.games.gigamons.state import KINDS, NAMES, SET, Gigamons
from companion.games.script import Line, Script
from companion.games.view import Event
from companion.i18n import msg_as
from companion.i18n.messages import message

_LINES = {
    "set-up": Line(
        first=msg_as("voice", "Let's play! Lay nine tiles face down, in three rows of three.")
    ),
    "ask:flip": Line(
        first=msg_as(
            "voice",
            "{player}, turn over two tiles. If they don't match, turn them back "
            "and press the big button.",
        )
    ),
    "ask:pairs": Line(
        first=msg_as(
            "voice", "Take turns to turn over two tiles, and tell me when you find a pair."
        )
    ),
    "ask:turn": Line(
        first=msg_as(
            "voice", "{player}, turn over two tiles. When your turn is over, press the big button."
        )
    ),
    "miss": Line(
        most=4,
        wordings=(
            msg_as("voice", "Not this time."),
            msg_as("voice", "Good try!"),
            msg_as("voice", "Turn them back."),
            msg_as("voice", "Never mind!"),
        ),
    ),
    "pair": Line(
        first=msg_as("voice", "It's a match! Take both tiles, {player}."),
        wordings=(
            msg_as("voice", "Take them both!"),
            msg_as("voice", "That's a match!"),
            msg_as("voice", "Well done!"),
        ),
    ),
    "wild-pair": Line(
        first=msg_as(
            "voice",
            "Polymon matches anything! Take both tiles, {player}. There's no power this time.",
        ),
        wordings=(
            msg_as("voice", "Keep them both!"),
            msg_as("voice", "They're both yours!"),
        ),
    ),
    "ask:partner": Line(
        most=2,
        wordings=(
            msg_as("voice", "What's the other tile?"),
            msg_as("voice", "And the second one?"),
        ),
    ),
    "ask:whose": Line(
        wordings=(
            msg_as("voice", "Who found that pair?"),
            msg_as("voice", "Whose pair is it?"),
        )
    ),
    "ask:floramon": Line(
        wordings=(
            msg_as("voice", "You get a present! Take the top tile of the pile."),
            msg_as("voice", "Now take one more from the pile."),
        )
    ),
    "gift": Line(
        most=2,
        wordings=(
            msg_as("voice", "Keep that one too."),
            msg_as("voice", "What a nice present!"),
        ),
    ),
    "ask:pyromon": Line(
        wordings=(
            msg_as("voice", "Fire! {player}, choose someone's tile to burn."),
            msg_as("voice", "{player}, you may burn one tile of another player."),
        )
    ),
    "burn": Line(
        wordings=(
            msg_as("voice", "Bad luck, {player}! Put one {elemon} back in the box."),
            msg_as("voice", "Sorry, {player}! One {elemon} goes back in the box."),
        )
    ),
    "ask:aeromon-take": Line(
        wordings=(
            msg_as("voice", "You may swap a tile, {player}. Which one do you want?"),
            msg_as("voice", "Time to swap! {player}, choose a tile to take."),
        )
    ),
    "ask:aeromon-give": Line(
        wordings=(
            msg_as("voice", "And which one do you give back?"),
            msg_as("voice", "Now choose one of yours to give."),
        )
    ),
    "swap": Line(
        wordings=(
            msg_as("voice", "{player} and {other}, swap those two tiles."),
            msg_as("voice", "{player}, swap them with {other} now."),
        )
    ),
    "ask:hydromon": Line(
        wordings=(
            msg_as(
                "voice",
                "Everyone else, close your eyes! {player}, look at four tiles, then "
                "press the big button.",
            ),
            msg_as("voice", "Eyes shut, everyone! Only {player} may look at four tiles."),
        )
    ),
    "eyes-open": Line(
        wordings=(
            msg_as("voice", "Open your eyes, everyone!"),
            msg_as("voice", "You can all look again!"),
        )
    ),
    "ask:geomon": Line(
        first=msg_as(
            "voice",
            "{player}, put a rock on a tile, then press the big button. Nobody "
            "may touch that tile until your next turn.",
        ),
        wordings=(
            msg_as("voice", "Now put a rock on a tile."),
            msg_as("voice", "You may block a tile with a rock."),
        ),
    ),
    "rock-off": Line(
        wordings=(
            msg_as("voice", "{player}, take your rock off."),
            msg_as("voice", "Lift your rock, {player}."),
        )
    ),
    "again": Line(
        wordings=(
            msg_as("voice", "You get another turn!"),
            msg_as("voice", "And you go again!"),
        )
    ),
    "no-power": Line(
        most=2,
        wordings=(
            msg_as("voice", "There's no power this time."),
            msg_as("voice", "We skip the power."),
        ),
    ),
    "refill": Line(
        most=3,
        first=msg_as("voice", "Now fill the gaps with new tiles from the pile."),
        wordings=(
            msg_as("voice", "Now fill the gaps."),
            msg_as("voice", "Put new tiles down."),
        ),
    ),
    "pile-empty": Line(first=msg_as("voice", "That was the last of the pile!")),
    "summon": Line(
        wordings=(
            msg_as("voice", "{player}, put three {elemon} tiles away, and take its Gigamon!"),
            msg_as("voice", "Hooray, {player}! Swap your three {elemon} tiles for the Gigamon!"),
        )
    ),
    "steal": Line(
        wordings=(
            msg_as(
                "voice",
                "{player}, put three {elemon} tiles away, and take the Gigamon from "
                "{other}. Bad luck, {other}!",
            ),
            msg_as(
                "voice",
                "Sorry, {other}! {player} puts three {elemon} tiles away, and gets your Gigamon.",
            ),
        )
    ),
    "share": Line(
        wordings=(
            msg_as(
                "voice",
                "{player}, put three {elemon} tiles away. You share that Gigamon with {other} now!",
            ),
            msg_as(
                "voice",
                "Three {elemon} tiles go away, and {player} shares the Gigamon with {other}!",
            ),
        )
    ),
    "own-gigamon": Line(
        wordings=(
            msg_as(
                "voice",
                "You have that Gigamon already, {player}. Put your three {elemon} tiles away.",
            ),
            msg_as(
                "voice",
                "That Gigamon is yours already, {player}, so the three {elemon} tiles go away.",
            ),
        )
    ),
    "one-more": Line(
        wordings=(
            msg_as("voice", "One more {elemon}, and {player} gets a Gigamon!"),
            msg_as("voice", "{player} needs just one more {elemon}!"),
        )
    ),
}


def _remarks(before: Gigamons, after: Gigamons) -> list[Event]:
    """Names at most one player who has just come within one tile of a new Gigamon."""
    for seat, (had, has) in enumerate(zip(before.elemons, after.elemons, strict=False)):
        for kind, count_before, count in zip(KINDS, had, has, strict=True):
            if count_before < count == SET - 1 and kind not in after.gigamons[seat]:
                return [Event(message("{elemon}", {"elemon": NAMES[kind]}), seat, line="one-more")]
    return []


SCRIPT = Script(_LINES, _remarks)
