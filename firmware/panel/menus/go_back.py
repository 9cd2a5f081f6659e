"""Go back: opens the timeline at the present step."""

from functools import partial

from companion.i18n import msg_as
from companion.model.snapshot import Playing, Snapshot
from companion.table import Table, rewind, timeline
from companion.table.moments import Moment
from firmware.panel.draw.names import sentence
from firmware.panel.modes.go_back import GoBack
from firmware.panel.modes.menu import Row, guarded

GO_BACK = msg_as("oled", "Go back")
_OPEN_FINISHED = msg_as("oled", "Open a finished game, and drop its result?")
_OTHER_GAME = msg_as("oled", "Leave this game for that one?")
_STEPS_AT_HAND = 10  # on either side of the cursor; more would make a Zero slow to open Go back


def go_back_menu(table: Table, shown: Snapshot, playing: Playing) -> GoBack:
    def row(moment: Moment) -> Row:
        reopens = moment.finished and not moment.over
        asks = moment.step != playing.step.id and (reopens or moment.match != playing.match.id)
        go_back = partial(rewind.go_back, table, moment.step, shown.revision)
        work = guarded(asks, _OPEN_FINISHED if reopens else _OTHER_GAME, "undo", go_back)
        return sentence(moment.entry, moment.names, moment.symbols), work

    def before_the_hurry(step: int) -> int:
        return table.read(lambda store: timeline.before_the_hurry(store, step))

    def around(step: int) -> GoBack:
        moments = table.read(lambda store: timeline.around(store, step, _STEPS_AT_HAND))
        cursor = max(0, sum(moment.step <= step for moment in moments) - 1)
        rows = [row(moment) for moment in moments]
        return GoBack(
            GO_BACK, rows, cursor, moments=moments, around=around, before_the_hurry=before_the_hurry
        )

    return around(playing.step.id)
