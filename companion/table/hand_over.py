"""Gives the latest card or pair to another player, and enters again what came after it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from companion.games.game import Game, Seating, Story
from companion.games.seats import who
from companion.games.view import Choice, Event, View
from companion.i18n import listed, msg, spelt
from companion.model.match import Step
from companion.model.snapshot import Claim, Playing
from companion.table.moves import Move, label_of

_GO_ON = "@go-on"  # among the answers: the question that the card had answered was left open


@dataclass(frozen=True)
class _Answer:
    applied: str
    view: View  # as it was when this was given
    is_the_holders: bool  # it finishes the turn of whoever has the card or pair

    @property
    def choice(self) -> Choice | None:
        return _offered(self.view, self.applied)

    def fits(self, view: View, holder: int) -> bool:
        """Whether this is the same question, put to the same player."""
        then, now = self.view.prompt, view.prompt
        if not (then and now and (then.id, then.brief) == (now.id, now.brief)):
            return False
        player = holder if self.is_the_holders else self.view.turn
        is_offered = self.applied == _GO_ON or _offered(view, self.applied)
        return bool(is_offered) and (now.to_anyone or view.turn == player)


def handed_over(
    playing: Playing, claim: Claim, seat: int, seating: Seating[Any], stored: Callable[[int], Step]
) -> Move:
    game, prompt, label = (
        playing.game,
        playing.view.prompt,
        msg("giving it to {player}", player=who(seat)),
    )
    text = msg("That was for {player}: {thing}.", player=who(seat), thing=spelt(claim.label))
    picture = (who(claim.seat), "to", who(seat))
    story = [Event(text, seat, icon="pencil", giver=claim.seat, picture=picture)]
    before, (first, *later) = game.load(stored(claim.before).state), claim.choices
    if seating.hand_over_late and (prompt is None or prompt.closing):
        seats = (claim.seat, seat)
        return Move(
            label, seating.hand_over_late(playing.state, before, first, *seats, story), story
        )
    as_it_was = seating.hand_over(before, first, claim.seat, [])
    answers = list(_as_given(game, seating, as_it_was, later, claim.seat))
    state, applied = seating.hand_over(before, first, seat, story), [first]
    if answers and answers[0].applied == _GO_ON:
        del answers[0]  # it is decided afresh
    if answers and _is_asked_again(game.view(before), game.view(state), answers[0]):
        assert seating.go_on is not None
        state = seating.go_on(state, story)
        applied.append(_GO_ON)
    while answers and answers[0].fits(game.view(state), seat):
        applied.append(answers.pop(0).applied)
        state = game.apply(state, applied[-1], story)
    return Move(
        label,
        state,
        [*story, *_to_enter_again(answers)],
        choices=tuple(applied),
        claim=(seat, claim.label),
        replayed_from=claim.before,
        unspun=tuple(_spins_of(answers)),
    )


def _as_given(
    game: Game[Any], seating: Seating[Any], state: Any, answers: Sequence[str], holder: int
) -> Iterator[_Answer]:
    """Plays them through once more, to learn which question each one answered."""
    is_the_holders = True
    for applied in answers:
        view = game.view(state)
        if applied != _GO_ON and not _offered(view, applied):
            return  # an earlier Spinbox took it by other rules
        is_the_holders &= bool(view.prompt and not view.prompt.opens_turn and view.turn == holder)
        yield _Answer(applied, view, is_the_holders)
        if applied == _GO_ON and seating.go_on:
            state = seating.go_on(state, [])
        else:
            state = game.apply(state, applied, [])


def _is_asked_again(before: View, after: View, next_answer: _Answer) -> bool:
    """The card has left a turn without its answer, and play had gone on from there."""
    asked, again = before.prompt, after.prompt
    is_open = (
        asked and again and again.may_go_on and (before.turn, asked.id) == (after.turn, again.id)
    )
    return bool(is_open) and not next_answer.fits(after, after.turn)


def _offered(view: View, applied: str) -> Choice | None:
    choices = view.prompt.choices if view.prompt else ()
    found = (c for c in choices if c.id == (applied.rpartition(":")[0] if c.spins else applied))
    return next(found, None)


def _to_enter_again(answers: Sequence[_Answer]) -> Story:
    labels = [label_of(answer.view, answer.choice) for answer in answers if answer.choice]
    if not labels:
        return []
    quoted = listed([msg("“{step}”", step=label) for label in labels])
    text = msg("What came after it no longer fits. Enter it again: {steps}.", steps=quoted)
    return [Event(text, headline=msg("Enter again"), icon="undo", cue="undo", todo=True)]


def _spins_of(answers: Sequence[_Answer]) -> Iterator[tuple[int, int]]:
    for answer in answers:
        if (choice := answer.choice) and choice.spins:
            seat = answer.view.turn if choice.seat is None else choice.seat
            yield seat, int(answer.applied.rpartition(":")[2])
