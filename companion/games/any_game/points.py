"""Points, a sheet of rounds, and who wins by them."""

from companion.errors import BadInput
from companion.games.any_game.rules import MOST_POINTS
from companion.games.any_game.state import AnyGame
from companion.games.game import Story
from companion.games.seats import add, leaders, put, who
from companion.games.view import Event, Round
from companion.i18n import msg, msg_as, msg_count


def add_points(state: AnyGame, seat: int, points: int, story: Story) -> AnyGame:
    after = _checked(state.but(scores=add(state.scores, seat, points)))
    text = msg_count(
        "{player} gets {count} point, and has {score}.",
        "{player} gets {count} points, and has {score}.",
        points,
        player=who(seat),
        score=after.totals[seat],
    )
    picture = (who(seat), *["plus"] * (points >= 0), str(points))
    cue = "good" if points and (points > 0) == (state.scoring == "highest") else ""
    line = "timed-point" if state.phase == "timed" else "points"
    story.append(Event(text, seat, icon="count", cue=cue, picture=picture, line=line))
    _tell_of_the_target(state, after, story)
    return after


def enter_round(state: AnyGame, points: Round, number: int, story: Story) -> AnyGame:
    """Adds the next round, or replaces an earlier one."""
    is_new = number > len(state.rounds)
    rounds = (*state.rounds, points) if is_new else put(state.rounds, number - 1, points)
    after = with_rounds(state, rounds)
    if is_new:
        text, line = msg("Round {number} is on the sheet.", number=number), "round"
        after = after.passing_on()
    else:
        text, line = msg("Round {number} has been mended.", number=number), ""
    story.append(Event(text, icon="sheet", cue="good", picture=("sheet", str(number)), line=line))
    _tell_of_the_target(state, after, story)
    return ended(after) if is_new and number == state.most_rounds else after


def with_rounds(state: AnyGame, rounds: tuple[Round, ...]) -> AnyGame:
    scores = tuple(sum(one[seat] or 0 for one in rounds) for seat in range(state.seats))
    return _checked(state.but(rounds=rounds, scores=scores))


def ended(state: AnyGame) -> AnyGame:
    """With no points there is no winner to work out, so the players are asked."""
    has_points = state.scoring != "named" and any(state.scores)
    return state.but(phase="over" if has_points else "winner", outs_can_win=False)


def winners(state: AnyGame) -> tuple[int, ...]:
    seats, totals = list(range(state.seats)), state.totals
    if not (state.outs_can_win or any(state.scores)):
        return ()
    if state.scoring == "highest":
        return leaders([(total,) for total in totals])
    if not state.outs_can_win:
        seats = _played_to_the_end(state)
    lowest = min(totals[seat] for seat in seats)
    won = {mate for seat in seats if totals[seat] == lowest for mate in state.team_of(seat)}
    return tuple(sorted(won))


def _played_to_the_end(state: AnyGame) -> list[int]:
    """Staying away must not be the way to the lowest score."""
    played = {seat: sum(one[seat] is not None for one in state.rounds) for seat in state.in_play}
    return [seat for seat, rounds in played.items() if rounds == max(played.values())]


def _checked(state: AnyGame) -> AnyGame:
    cells = (points or 0 for one in state.rounds for points in one)
    if any(abs(score) > MOST_POINTS for score in (*state.scores, *state.totals, *cells)):
        raise BadInput(msg("A score must stay between -{most} and {most}.", most=MOST_POINTS))
    return state


def _tell_of_the_target(before: AnyGame, after: AnyGame, story: Story) -> None:
    if after.is_at_the_target and not before.is_at_the_target:
        seat = after.totals.index(max(after.totals))
        text = msg("{player} has reached {target}.", player=who(seat), target=after.target)
        story.append(Event(text, seat, msg_as("oled", "Target reached!"), "flag", todo=True))
