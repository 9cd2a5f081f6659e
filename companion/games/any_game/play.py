"""Starts a match of Any game, spins, and passes the turn."""

from collections.abc import Mapping

from companion.errors import BadInput
from companion.games.any_game import points
from companion.games.any_game.rules import ANY_NUMBER, DOUBLE, MOST_ROUNDS, RULES, numbers_in
from companion.games.any_game.state import AnyGame
from companion.games.game import Seating, Setup, Story
from companion.games.keeping import turn_is_over
from companion.games.script import QUIET
from companion.games.seats import put, who
from companion.games.view import Event
from companion.i18n import msg


def start(setup: Setup, story: Story) -> AnyGame:
    rules, seats = setup.rules, len(setup.players)
    variant, first, rounds = RULES.variant(rules), setup.first or 0, int(rules.get("rounds", 0))
    story.append(Event(msg("{player} starts.", player=who(first)), first, icon="turn", line=QUIET))
    return AnyGame(
        (0,) * seats,
        first,
        faces=variant.spinner.faces,
        words=variant.spinner.words,
        pictures=variant.spinner.pictures,
        colours=variant.spinner.colours,
        scoring=variant.scoring,
        target=int(rules["target"]),
        again_on=numbers_in(rules, "again_on"),
        again_on_double=rules.get("again_on") == DOUBLE,
        most_rounds=MOST_ROUNDS if rounds == ANY_NUMBER else rounds,
        teams=numbers_in(rules, "teams")[:seats],
        timer=int(rules.get("timer", 0)),
        every=int(rules.get("every", 0)),
    )


def apply(state: AnyGame, choice: str, story: Story) -> AnyGame:
    match choice.split(":"):
        case ["spin", thrown]:
            return _spin(state, [int(die) for die in thrown.split("+")], story)
        case ["start"]:
            return _start_the_timer(state, story)
        case ["point"]:
            return points.add_points(state, state.turn, 1, story)
        case ["next"] if state.phase == "timed":
            text = msg("Time is up, {player}!", player=who(state.turn))
            story.append(
                Event(text, state.turn, icon="timer", cue="ring", deed="turn", line="ring")
            )
            return state.passing_on()
        case ["next"]:
            story.append(turn_is_over(state.turn))
            return state.passing_on()
        case ["player", seat]:
            return state.but(phase="over", was_named=True, named=state.team_of(int(seat)))
    everyone = tuple(range(state.seats))
    return state.but(phase="over", was_named=True, named=everyone if choice == "everyone" else ())


def _spin(state: AnyGame, dice: list[int], story: Story) -> AnyGame:
    seat, spun = state.turn, sum(dice)
    result = state.spinner.label(spun)
    if len(dice) > 1:
        result = msg("{one} and {other} make {sum}", one=dice[0], other=dice[1], sum=spun)
    if state.every:  # it is for everybody
        text = msg("Everybody: {answer}", answer=result)
        story.append(Event(text, icon="spin", spin=spun, todo=True, line="call-out"))
        return state.passing_on()
    text = msg("{player}: {answer}", player=who(seat), answer=result)
    line = "face" if state.words else "number"
    story.append(Event(text, seat, icon="spin", deed="turn", spin=spun, todo=True, line=line))
    if state.timer:
        return _start_the_timer(state, story)
    if spun in state.again_on or (state.again_on_double and dice[0] == dice[-1]):
        text, picture = msg("{player} plays again.", player=who(seat)), (who(seat), "again")
        story.append(Event(text, seat, msg("Again!"), "spin", picture=picture, line="again"))
        return state.but(went=seat)
    return state.passing_on()


def _start_the_timer(state: AnyGame, story: Story) -> AnyGame:
    text = msg("The time is running for {player}.", player=who(state.turn))
    story.append(Event(text, state.turn, icon="turn", cue="land", line="go"))
    return state.but(phase="timed", went=state.turn)


def end(state: AnyGame, story: Story) -> AnyGame:
    if state.phase == "winner":
        raise BadInput(msg("Only the winner is left to name."))
    return points.ended(state)


def correct(state: AnyGame, changes: Mapping[str, int], story: Story) -> AnyGame:
    scores = tuple(changes.get(f"score:{seat}", was) for seat, was in enumerate(state.scores))
    state, rounds = state.but(scores=scores), state.rounds
    for fact, value in changes.items():
        if fact.startswith("round:"):
            number, seat = map(int, fact.split(":")[1:])
            rounds = put(rounds, number - 1, put(rounds[number - 1], seat, value))
    if state.most_rounds:
        state = points.with_rounds(state, rounds)
    if "over" in changes:
        state = state.but(phase="turn", named=(), was_named=False)
    elif state.phase != "turn" and state.scoring != "named" and changes.keys() - {"turn"}:
        state = state if state.phase == "timed" else points.ended(state.but(was_named=False))
    return _name_turn(state, changes["turn"], story) if "turn" in changes else state


def _name_turn(state: AnyGame, seat: int, story: Story) -> AnyGame:
    return state.but(turn=seat, phase="turn" if state.phase == "timed" else state.phase)


def _sit_out(state: AnyGame, seat: int, story: Story) -> AnyGame:
    state = state.but(out=(*state.out, seat))
    return _name_turn(state, state.after(seat), story) if seat == state.turn else state


def _join(state: AnyGame, story: Story) -> AnyGame:
    smallest_team = sorted(state.teams, key=state.teams.count)[:1]
    return state.but(
        scores=(*state.scores, 0),
        rounds=tuple((*one, None) for one in state.rounds),
        teams=(*state.teams, *smallest_team),
    )


SEATING = Seating[AnyGame](
    name_turn=_name_turn,
    sit_out=_sit_out,
    come_back=lambda state, seat, story: state.coming_back(seat),
    join=_join,
)
