"""Turns a choice, a correction or an ending into the next step. Nothing here is stored."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from companion.errors import BadInput
from companion.games.game import Story
from companion.games.keeping import PLAYERS_ENDED_IT, UNSURE
from companion.games.script import QUIET
from companion.games.seats import no_such_seat, who
from companion.games.view import Choice, Event, Fact, Prompt, View
from companion.i18n import Message, msg, spelt, with_names
from companion.model.preferences import Preferences
from companion.model.snapshot import Playing, Snapshot
from companion.table.spins import throw

AS_IT_IS = msg("Spinbox has it that way already.")
_ALL_IS_RIGHT = Event(msg("The table has been checked, and all is right."), icon="done", cue="good")
_NOT_FIXABLE = msg("That is not something that can be fixed in this game.")


@dataclass(frozen=True)
class Move:
    """What one action does to a match, before it is stored as a step."""

    label: str  # what Undo says it will undo
    state: Any
    story: Story
    drawn: tuple[int, int] | None = None
    choices: tuple[str, ...] = ()
    claim: tuple[int, str] | None = None
    replayed_from: int | None = None
    joins: tuple[str, ...] = ()
    dice: tuple[int, ...] = ()


def choose(playing: Playing, choice_id: str, draw: Callable[[], int]) -> Move:
    prompt = open_prompt(playing)
    choice = next((choice for choice in prompt.choices if choice.id == choice_id), None)
    if choice is None:
        text = msg("That is not one of the choices for “{question}”", question=spelt(prompt.text))
        raise refusal(playing, text)
    story: Story = []
    seat = playing.view.turn if choice.seat is None else choice.seat
    dice = throw(playing.match, draw) if choice.spins else ()
    drawn = (seat, sum(dice)) if dice else None
    applied = f"{choice.id}:{'+'.join(map(str, dice))}" if dice else choice.id
    state = playing.game.apply(playing.state, applied, story)
    claim = (seat, choice.claims) if choice.claims else None
    label = label_of(playing.view, choice)
    return Move(label, state, story, drawn, (applied,), claim, dice=dice if len(dice) > 1 else ())


def add_points(playing: Playing, seat: int, points: int) -> Move:
    seats, add, story = open_prompt(playing).takes_points, playing.game.add_points, list[Event]()
    if not (seats and add):
        in_rounds = msg("This game takes its points a round at a time.")
        raise BadInput(
            msg("This game takes no points.") if playing.view.rounds is None else in_rounds
        )
    if seat not in seats:
        raise no_such_seat(len(seats))
    state = add(playing.state, seat, points, story)
    label = msg("{player}: {answer}", player=who(seat), answer=f"{points:+}")
    return aside(playing, label, state, story)


def enter_round(playing: Playing, points: Sequence[int | None], number: int | None) -> Move:
    """With the `number` of an earlier round it mends that, also after the finish."""
    rounds, enter, story = playing.view.rounds, playing.game.enter_round, list[Event]()
    if rounds is None or enter is None:
        raise BadInput(msg("This game has no sheet of rounds."))
    number = len(rounds) + 1 if number is None else number
    if number == len(rounds) + 1 and not open_prompt(playing).takes_a_round:
        raise BadInput(msg("No more rounds can be entered now."))
    if not 1 <= number <= len(rounds) + 1:
        raise BadInput(msg("There is no round {number} yet.", number=number))
    if len(points) != len(playing.view.players) or all(one is None for one in points):
        raise BadInput(msg("A round needs each player's points, and someone who played it."))
    if rounds[number - 1 : number] == (tuple(points),):
        raise BadInput(AS_IT_IS)
    state = enter(playing.state, tuple(points), number, story)
    return Move(msg("round {number}", number=number), state, story)


def end(playing: Playing) -> Move:
    open_prompt(playing)
    story = [Event(PLAYERS_ENDED_IT, icon="flag")]
    return Move(msg("ending the game"), playing.game.end(playing.state, story), story)


def correct(playing: Playing, values: Mapping[str, int], checked: bool = False) -> Move:
    """`checked` says that the whole table is now right."""
    facts = {fact.id: fact for fact in playing.game.fixes.facts(playing.state)}
    changes, story = {}, []
    for fact_id, value in values.items():
        if (fact := facts.get(fact_id)) is None:
            raise BadInput(_NOT_FIXABLE)
        if not fact.least <= value <= fact.most:
            text = msg(
                "“{fact}” must be from {least} to {most}.",
                fact=spelt(fact.label),
                least=fact.least,
                most=fact.most,
            )
            raise refusal(playing, text)
        if value != fact.value:
            changes[fact_id] = value
            story.append(Event(_fixed(fact, value), icon="pencil"))
    if not (changes or checked):
        raise BadInput(AS_IT_IS)
    if "turn" in changes:
        check_plays(playing, changes["turn"])
    fixes, state = playing.game.fixes, playing.state
    if changes:
        state = fixes.correct(state, changes, story)
    if checked:
        state = fixes.confirm(state)
        story = [*(event for event in story if event.why != UNSURE), _ALL_IS_RIGHT]
    return aside(playing, msg("the fix"), state, story)


def remedy(playing: Playing, remedy_id: str) -> Move:
    game, story = playing.game, list[Event]()
    chosen = next((one for one in game.fixes.remedies(playing.state) if one.id == remedy_id), None)
    if chosen is None:
        raise BadInput(_NOT_FIXABLE)
    label = msg("the fix") if chosen.kind == "add" else msg("“{step}”", step=spelt(chosen.label))
    return aside(playing, label, game.fixes.remedy(playing.state, remedy_id, story), story)


def swap_mat(playing: Playing, preferences: Preferences) -> Move:
    open_prompt(playing)
    mat = preferences.usual_play(playing.game.id).mat
    rules, board, story = playing.game.mat, playing.view.board, list[Event]()
    if not (rules and rules.swap and board and mat):
        raise BadInput(msg("This game is not played on your mat."))
    if tuple(mat) == board.spaces:
        raise BadInput(AS_IT_IS)
    return aside(playing, msg("the new mat"), rules.swap(playing.state, mat, story), story)


def aside(playing: Playing, label: str, state: Any, story: Story) -> Move:
    """A step that answers nothing. If the question still stands, its number stays in sight."""
    spun = next((event for event in playing.step.events if event.spin), None)
    view, was = playing.game.view(state), playing.view
    asked = (was.turn, was.prompt.id) if was.prompt else None
    if spun and spun.spin and view.prompt and (view.turn, view.prompt.id) == asked:
        result = playing.variant.spinner.label(spun.spin)
        text = msg("The spin was {number}.", number=result)
        story.append(Event(text, spun.seat, icon="spin", spin=spun.spin, line=QUIET))
    return Move(label, state, story)


def on_the_table(snapshot: Snapshot) -> Playing:
    if snapshot.playing is None:
        raise BadInput(msg("No game has been started yet."))
    return snapshot.playing


def open_prompt(playing: Playing) -> Prompt:
    if playing.view.prompt is None:
        raise BadInput(msg("This game is over. Undo the last step, or start a new one."))
    return playing.view.prompt


def check_plays(playing: Playing, seat: int) -> None:
    if playing.view.players[seat].out:
        text = msg("{player} is sitting out, and has to come back first.", player=who(seat))
        raise refusal(playing, text)


def refusal(playing: Playing, text: Message) -> BadInput:
    return BadInput(with_names(text, playing.match.names))


def label_of(view: View, choice: Choice) -> str:
    seat, answer = view.turn, spelt(choice.label)
    if view.prompt and view.prompt.settles:
        return msg("naming the winner")
    if choice.seat is not None and choice.icon and not choice.spins:
        return msg("{player}'s {thing}", player=who(choice.seat), thing=answer)
    if choice.seat is not None and choice.spins:
        seat = choice.seat
    elif choice.seat is not None and choice.label == who(choice.seat) and choice.claims:
        seat, answer = choice.seat, spelt(choice.claims)
    return msg("{player}: {answer}", player=who(seat), answer=answer)


def _fixed(fact: Fact, value: int) -> str:
    old, new = (spelt(fact.options[n]) if fact.options else str(n) for n in (fact.value, value))
    group, label = spelt(fact.group), spelt(fact.label)
    return msg(
        "Fixed ({group}): {fact} from {old} to {new}.", group=group, fact=label, old=old, new=new
    )
