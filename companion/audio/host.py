"""The game-show host: what is said of each step, in whole sentences and never twice the same."""

from collections.abc import Mapping

from companion.games.points import points_in_words
from companion.games.script import QUIET, Line
from companion.games.seats import leaders, who
from companion.games.view import Event, Prompt
from companion.history.log import result
from companion.i18n import Message, msg_as, msg_count, spelt
from companion.i18n.messages import Value, message
from companion.model.snapshot import Playing

LINES = {
    "call:spin": Line(
        wordings=(
            msg_as("voice", "{player}'s turn!"),
            msg_as("voice", "Now it's {player}!"),
            msg_as("voice", "{player} is next!"),
        )
    ),
    "call": Line(
        wordings=(
            msg_as("voice", "It's {player}'s turn!"),
            msg_as("voice", "{player} plays now!"),
            msg_as("voice", "Over to {player}!"),
        )
    ),
    "lead": Line(
        wordings=(
            msg_as("voice", "That puts {player} in the lead!"),
            msg_as("voice", "{player} is in front now!"),
            msg_as("voice", "And {player} takes the lead!"),
        )
    ),
    "believed": Line(
        first=msg_as("voice", "I think it's {number}. If that's right, press the big button."),
        wordings=(
            msg_as("voice", "Is it {number}?"),
            msg_as("voice", "I think it's {number}."),
        ),
    ),
    "counted": Line(
        wordings=(
            msg_as("voice", "Thank you!"),
            msg_as("voice", "Well counted!"),
            msg_as("voice", "Got it!"),
        )
    ),
    "undone": Line(
        wordings=(
            msg_as("voice", "Let's take that back."),
            msg_as("voice", "We'll go back a step."),
        )
    ),
}


class Host:
    """Says one step. It takes wordings in turn, and so never draws on the spinner's chance."""

    def __init__(self, playing: Playing, lines_said: Mapping[str, int]) -> None:
        self._playing, self._lines = playing, {**LINES, **playing.game.script.lines}
        self.lines_said = dict(lines_said)
        self.sentences: list[str] = []

    def tell_step(self, before: Playing | None) -> None:
        """What happened and what to do, then how that changes things, then what comes next."""
        playing, prompt = self._playing, self._playing.view.prompt
        for event in playing.step.events:
            if prompt or event.todo:  # at the finish, the result tells the rest
                self._tell(event)
        if before and prompt and not (prompt.closing or prompt.timed) and not playing.view.unsure:
            self._remark_on(before)
        is_still_open = before and not playing.step.choices and _asked(before) == _asked(playing)
        if not is_still_open or not self.sentences:
            self.ask_next()

    def ask_next(self) -> None:
        view, prompt = self._playing.view, self._playing.view.prompt
        if prompt is None:
            self._finish()
        elif prompt.up_next is not None:
            self.add_line("call:spin", player=who(prompt.up_next))
        else:
            self._ask(prompt, who(view.turn))

    def add_line(self, name: str, **values: Value) -> None:
        times = self.lines_said.get(name, 0)
        self.lines_said[name] = times + 1
        wording = self._lines[name].wording(times)
        if isinstance(wording, Message):
            self.sentences.append(message(wording.id, values, context=wording.context))
        elif wording:
            self.sentences.append(wording)

    def _tell(self, event: Event) -> None:
        if event.line in self._lines:
            values: dict[str, Value] = {} if event.seat is None else {"player": who(event.seat)}
            if event.seat is not None:
                values["total"] = points_in_words(self._playing.view.players[event.seat].score or 0)
            if event.spin:
                values["number"] = event.spin
                values["spaces"] = msg_count("one space", "{count} spaces", event.spin)
            self.add_line(event.line, **{**values, **getattr(event.text, "values", {})})
        elif event.line != QUIET:
            self.sentences.append(event.text)

    def _remark_on(self, before: Playing) -> None:
        playing = self._playing
        if (leader := _leader(playing)) not in (None, _leader(before)):
            self.add_line("lead", player=who(leader or 0))
        for remark in playing.game.script.remarks(before.state, playing.state):
            self._tell(remark)

    def _ask(self, prompt: Prompt, player: str) -> None:
        said_so_far = len(self.sentences)
        name = "ask:pairs" if prompt.opens_turn and prompt.to_anyone else f"ask:{prompt.id}"
        if name in self._lines:
            self.add_line(name, player=player)
        elif not prompt.opens_turn:
            self.sentences.append(prompt.text)
        if prompt.believed:
            self.add_line("believed", number=prompt.believed.label)
        if prompt.opens_turn and not prompt.to_anyone and len(self.sentences) == said_so_far:
            self.add_line(
                "call:spin" if prompt.usual and prompt.usual.spins else "call", player=player
            )

    def _finish(self) -> None:
        playing, view = self._playing, self._playing.view
        players = [who(seat) for seat in range(len(view.players))]
        self.sentences += (
            *view.reason[:1],
            result(view.winners, players, view.is_a_loss),
            *view.reason[1:],
        )
        for player, deed in zip(players, playing.praise, strict=False):
            self.sentences.append(
                msg_as("voice", "{player} {deed}.", player=player, deed=spelt(deed))
            )


def standings(playing: Playing) -> list[str]:
    """The answer to "How are we doing?"."""
    view = playing.view
    if any(player.score is None for player in view.players):
        return [msg_as("voice", "We are not keeping score. Just have fun!")]
    sentences: list[str] = []
    for seat, player in enumerate(view.players):
        points = points_in_words(player.score or 0)
        sentences.append(msg_as("voice", "{player} has {points}.", player=who(seat), points=points))
    if view.unsure:
        sentences.append(msg_as("voice", "I may have missed something, so we'll count at the end."))
    elif (leader := _leader(playing)) is not None:
        sentences.append(msg_as("voice", "{player} is in the lead.", player=who(leader)))
    return sentences


def _leader(playing: Playing) -> int | None:
    """The one player who is ahead, if there is one."""
    players = playing.view.players
    scores = {seat: one.score for seat, one in enumerate(players) if not one.out}
    if None in scores.values() or not scores:
        return None
    sign = -1 if playing.variant.scoring == "lowest" else 1
    ahead = leaders([(sign * (score or 0),) for score in scores.values()])
    return list(scores)[ahead[0]] if len(ahead) == 1 else None


def _asked(playing: Playing) -> tuple[int, str, int | None] | None:
    prompt = playing.view.prompt
    return (playing.view.turn, prompt.id, prompt.up_next) if prompt else None
