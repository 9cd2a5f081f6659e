"""Just spin: a spinner that belongs to no game. It stores nothing, so it needs no disk."""

from companion.errors import BadInput
from companion.i18n import msg
from companion.model.snapshot import Snapshot
from companion.table.table import Table


def use_spinner(table: Table, action: str) -> Snapshot:
    if action not in ("open", "spin", "close"):
        raise BadInput(msg("The spinner can open, spin or close."))
    with table.publishing() as publisher:
        number, spins = None, publisher.snapshot.spinner_spins
        if action == "open":
            number = 0
        elif action == "spin":
            number, spins = table.draw(), spins + 1
        return publisher.publish("spinner", publisher.key, spinner=number, spinner_spins=spins)
