"""Passes on to the OLED and the phones what became of the files on the card."""

import json
from contextlib import suppress

from companion.i18n import msg_as, one_after_another
from companion.model.snapshot import Notice
from companion.table import Table
from firmware.card import news

SETTING_UP = msg_as("oled", "Setting up")


class CardNews:
    """Tells each piece of news once."""

    def __init__(self, table: Table) -> None:
        self._table, self._told = table, b""

    def watch(self) -> None:
        with suppress(OSError, ValueError, KeyError):  # none, or a newer version's
            if (written := news.FOR_THE_DAEMON.read_bytes()) != self._told:
                self._told = written
                told = [news.sentences(detail)[name] for name, detail in json.loads(written)]
                notice = Notice(SETTING_UP, one_after_another(told), dismissible=True)
                self._table.announce("card", notice)
