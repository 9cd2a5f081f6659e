"""What the voice says in Gargoyles."""

from companion.games.gargoyles.state import Gargoyles
from companion.games.script import Line, Script
from companion.games.view import Event
from companion.i18n import msg_as

_FEW_CARDS = 3

_LINES = {
    "set-up": Line(
        first=msg_as("voice", "Let's play! Shuffle the cards, and put each pawn on its castle.")
    ),
    "ask:opening": Line(
        first=msg_as("voice", "{player}, press the big button. The highest number starts."),
        wordings=(
            msg_as("voice", "Now you spin, {player}."),
            msg_as("voice", "{player}, let's see your number."),
        ),
    ),
    "opening-spin": Line(
        wordings=(
            msg_as("voice", "{player} gets the number {number}."),
            msg_as("voice", "{player} has spun {number}."),
        )
    ),
    "tie": Line(
        wordings=(
            msg_as("voice", "It's a tie! {players}, spin again."),
            msg_as("voice", "Another tie! {players}, try once more."),
        )
    ),
    "starts": Line(first=msg_as("voice", "{player} goes first!")),
    "move": Line(
        first=msg_as("voice", "{player}, move your pawn {spaces}."),
        wordings=(
            msg_as("voice", "{player} moves {number}!"),
            msg_as("voice", "{player} can go {number}!"),
            msg_as("voice", "{player} gets {number}!"),
        ),
    ),
    "ask:landing": Line(first=msg_as("voice", "If you land on a claw, take a card.")),
    "claw": Line(
        most=3,
        wordings=(
            msg_as("voice", "Take a card."),
            msg_as("voice", "You get a card."),
        ),
    ),
    "ask:card": Line(),
    "gargoyle": Line(
        most=4,
        first=msg_as("voice", "You found a Gargoyle, {player}! Keep it. It's worth one point."),
        wordings=(
            msg_as("voice", "Keep it!"),
            msg_as("voice", "Well done!"),
            msg_as("voice", "Good card!"),
        ),
    ),
    "villain": Line(
        most=5,
        first=msg_as(
            "voice", "Oh no, a villain! Keep the card for now, {player}. Elisa can catch him later."
        ),
        wordings=(
            msg_as("voice", "Bad luck!"),
            msg_as("voice", "Oh dear!"),
        ),
    ),
    "night": Line(
        most=3,
        first=msg_as("voice", "It's a quiet night. Put the card on the discard pile."),
        wordings=(
            msg_as("voice", "Put that card away."),
            msg_as("voice", "That card goes away."),
        ),
    ),
    "elisa": Line(
        wordings=(
            msg_as("voice", "Elisa catches a villain! {player}, put both cards away."),
            msg_as("voice", "Here comes Elisa! {player}, put her away with one villain."),
        )
    ),
    "elisa-alone": Line(
        wordings=(
            msg_as("voice", "There's no villain to catch. Put Elisa away, {player}."),
            msg_as("voice", "Elisa finds no villain. {player}, put her card away."),
        )
    ),
    "elisa-space": Line(
        wordings=(
            msg_as("voice", "Elisa helps you, {player}! Put one villain away."),
            msg_as("voice", "Good news, {player}! One of your villains goes away."),
        )
    ),
    "elisa-space-alone": Line(
        most=2,
        wordings=(
            msg_as("voice", "You have no villain to lose."),
            msg_as("voice", "Elisa just says hello."),
        ),
    ),
    "day": Line(
        wordings=(
            msg_as(
                "voice", "The sun is up! {player}, go home to your castle, and sleep for one turn."
            ),
            msg_as(
                "voice", "Oh, it's morning! {player}, fly home. You sleep through your next turn."
            ),
        )
    ),
    "day-gentle": Line(
        wordings=(
            msg_as("voice", "The sun is up! {player}, go home to your castle."),
            msg_as("voice", "Oh, it's morning! {player}, fly home to your castle."),
        )
    ),
    "asleep": Line(
        wordings=(
            msg_as("voice", "{player} is asleep this turn."),
            msg_as("voice", "Let {player} sleep for one turn."),
        )
    ),
    "ask:battle": Line(
        first=msg_as(
            "voice", "It's a battle! {player}, spin again. You win with four, five or six."
        ),
        wordings=(
            msg_as("voice", "A battle! Spin again, {player}."),
            msg_as("voice", "Time to fight, {player}! Spin!"),
        ),
    ),
    "battle-won": Line(
        wordings=(
            msg_as("voice", "{player} wins with {n}! Take a card."),
            msg_as("voice", "{player} gets {n}, and wins! Take a card."),
        )
    ),
    "battle-lost": Line(
        wordings=(
            msg_as("voice", "{player} gets {n}. Bad luck! Take a card."),
            msg_as("voice", "Only {n}, {player}. Never mind! Take a card."),
        )
    ),
    "beaten": Line(
        wordings=(
            msg_as("voice", "You won the battle, {player}, so put that card away."),
            msg_as("voice", "That card can't hurt a winner. Put it away, {player}."),
        )
    ),
    "ask:pass": Line(
        wordings=(
            msg_as("voice", "You won, {player}, so you may give that card away. Who gets it?"),
            msg_as("voice", "{player}, choose who gets that card."),
        )
    ),
    "pass": Line(
        wordings=(
            msg_as("voice", "{player}, give the card to {other}."),
            msg_as("voice", "The card goes from {player} to {other}."),
        )
    ),
    "castle": Line(
        most=3,
        first=msg_as("voice", "A castle! {player}, fly your pawn to any other castle."),
        wordings=(
            msg_as("voice", "Fly to another castle!"),
            msg_as("voice", "Pick a new castle!"),
        ),
    ),
    "ask:castle": Line(
        wordings=(
            msg_as("voice", "Which castle will you fly to, {player}?"),
            msg_as("voice", "{player}, choose another castle."),
        )
    ),
    "flight": Line(
        most=2,
        wordings=(
            msg_as("voice", "Off you fly!"),
            msg_as("voice", "Away you go!"),
        ),
    ),
    "nothing": Line(
        most=3,
        wordings=(
            msg_as("voice", "Nothing happens here."),
            msg_as("voice", "All is quiet here."),
        ),
    ),
    "last-lap": Line(
        wordings=(
            msg_as("voice", "The cards are all gone! The first to land on a castle ends the game."),
            msg_as("voice", "No cards are left! Now race to a castle."),
        )
    ),
    "few-cards": Line(
        wordings=(
            msg_as("voice", "Only three cards are left!"),
            msg_as("voice", "Just three more cards!"),
        )
    ),
}


def _remarks(before: Gargoyles, after: Gargoyles) -> list[Event]:
    return [Event("", line="few-cards")] if before.pile > after.pile == _FEW_CARDS else []


SCRIPT = Script(_LINES, _remarks)
