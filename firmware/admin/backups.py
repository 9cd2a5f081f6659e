"""Restoring from a phone: one upload at a time, and a hold that names all that it will do."""

import threading
import time
from collections.abc import Mapping
from functools import partial
from typing import Any

from companion.errors import BadInput, Busy
from companion.i18n import msg, msg_as, msg_count
from companion.store.backup import kept_aside, unpacking
from companion.store.backup.contents import Contents
from companion.store.backup.kept_aside import MOST_SETS, KeptAside
from companion.store.backup.unpacking import MB
from companion.table import Table
from companion.table.approvals import Approvals, Request
from companion.table.upload import Upload
from firmware.admin.phone_settings import PhoneSettings, question_for
from firmware.config.overrides import Overrides

_UNASKED_MB = 20  # only one is kept at a time, so this much can fill no card
_IDLE_SECONDS = 300  # an upload whose phone has gone is then dropped
_GONE = msg("The box no longer has that backup. Please choose it again.")


class Backups:
    """What the Settings page can do with backups, and with the games that they replaced."""

    def __init__(
        self, table: Table, overrides: Overrides, settings: PhoneSettings, approvals: Approvals
    ) -> None:
        self._table, self._overrides = table, overrides
        self._settings, self._approvals = settings, approvals
        self._data_dir = overrides.in_force.data_dir
        self._lock = threading.RLock()
        self._upload: Upload | None = None
        self._request: Request | None = None  # the hold that the upload waits for

    def settings_to_carry(self) -> Mapping[str, object]:
        return self._overrides.for_a_backup()

    def kept_aside(self) -> list[tuple[int, Contents]]:
        """Each set that can be put back, by its number, the latest first."""
        found = ((kept.number, kept.contents()) for kept in kept_aside.sets_in(self._data_dir))
        return [(number, it) for number, it in found if it and not it.is_empty]

    def shown(self, phone: str) -> dict[str, Any] | None:
        """Only its own phone is told an upload's id, and asking keeps it from being dropped."""
        if (upload := self._upload) is None:
            return None
        if phone == upload.owner:
            upload.touched = time.monotonic()
        contents = upload.contents
        return {
            "id": upload.id if phone == upload.owner else None,
            "size": upload.size,
            "stage": upload.stage,
            "received": upload.received,
            "checked": upload.checked,
            "error": upload.error,
            "games": contents.games if contents else 0,
            "latest": contents.latest if contents else 0,
            "players": contents.players if contents else (),
        }

    def expect(self, phone: str, size: int, start: bytes | None) -> None:
        """A large one is taken only after a hold. With its `start`, a photo is refused first."""
        if size <= 0:
            raise BadInput(unpacking.NO_BACKUP)
        if start is not None:
            unpacking.check_start(start, size)
        with self._lock:
            upload = self._begin(phone, size)
            if size <= _UNASKED_MB * MB:
                upload.stage = "receiving"
                return
            question = msg_as("oled", "Receive a backup of {size} MB?", size=round(size / MB))
            receive = partial(setattr, upload, "stage", "receiving")
            with upload.refusing():
                self._request = self._approvals.make(phone, [question], receive)

    def receive(self, phone: str, upload_id: str, offset: int, piece: bytes) -> None:
        with self._lock:
            self._own(phone, upload_id).receive(offset, piece)

    def cancel(self, phone: str, upload_id: str) -> None:
        with self._lock:
            upload = self._own(phone, upload_id)
            if self._request:
                self._approvals.drop(self._request.number)
            if not self._is_at_the_box:
                upload.end("refused", _GONE)

    def put_back(self, phone: str, number: int) -> None:
        """Nothing is copied until the hold."""
        kept = next((it for it in kept_aside.sets_in(self._data_dir) if it.number == number), None)
        if kept is None or (contents := kept.contents()) is None:
            raise BadInput(_GONE)
        with self._lock:
            upload = self._begin(phone, kept.database.stat().st_size)
            upload.contents, upload.stage = contents, "ready"
            question = msg_as(
                "oled", "Put back {games} that were kept aside?", games=_games(contents)
            )
            with upload.refusing():
                self._ask_to_restore(upload, question, {}, kept)

    def propose(self, phone: str, upload_id: str) -> None:
        with self._lock:
            upload = self._own(phone, upload_id)
            if upload.stage == "restored":
                return
            if self._request and self._is_at_the_box and upload.stage == "ready":
                self._request.asker = phone  # it has been asked for already
                return
            if upload.stage != "ready" or upload.contents is None:
                raise BadInput(upload.error or msg("That backup has not been checked yet."))
            if not upload.path.exists():
                raise BadInput(_GONE)
            games = _games(upload.contents)
            question = msg_as("oled", "Replace all games with a backup of {games}?", games=games)
            changes = self._overrides.from_a_backup(upload.contents.settings)
            self._ask_to_restore(upload, question, changes, None)

    def tidy(self) -> None:
        """Ends an upload that nobody will finish."""
        upload, request = self._upload, self._request
        if upload is None or upload.is_over or self._is_at_the_box:
            return
        was_declined = request and request.result != "done" and not upload.received
        if was_declined or time.monotonic() > upload.touched + _IDLE_SECONDS:
            upload.end("refused", _GONE)

    @property
    def _is_at_the_box(self) -> bool:
        return bool(self._request and not self._request.is_over)

    def _begin(self, phone: str, size: int) -> Upload:
        self._approvals.check_may_ask()
        self.tidy()
        if self._upload and not self._upload.is_over and self._upload.owner != phone:
            raise Busy(msg("Another phone is restoring a backup. Try again in five minutes."))
        unpacking.check_size(size, self._data_dir)
        if self._upload:
            self._upload.end("refused", _GONE)
        self._upload, self._request = Upload(phone, size, self._data_dir), None
        return self._upload

    def _own(self, phone: str, upload_id: str) -> Upload:
        """Whoever knows an upload's id is its owner, with or without a cookie."""
        if self._upload is None or self._upload.id != upload_id:
            raise BadInput(_GONE)
        self._upload.owner, self._upload.touched = phone, time.monotonic()
        return self._upload

    def _ask_to_restore(
        self, upload: Upload, question: str, changes: Mapping[str, object], source: KeptAside | None
    ) -> None:
        others = [kept for kept in kept_aside.sets_in(self._data_dir) if kept != source]
        oldest = others[MOST_SETS - 1 :]
        lines = [question, *(question_for(key, value) for key, value in changes.items())]
        for kept in oldest:
            games = _games(kept.contents())
            lines.append(msg_as("oled", "Delete an old set of {games} for good?", games=games))

        def restore() -> None:
            with upload.refusing():
                if source:
                    upload.path.parent.mkdir()
                    unpacking.copy_database(source.database, upload.path)
                    upload.check()
                fingerprint = kept_aside.fingerprint_of(upload.path)
                self._table.restore(upload.path)
            upload.end("restored")
            kept_aside.delete_copies(self._data_dir, fingerprint)
            for kept in kept_aside.sets_in(self._data_dir)[MOST_SETS:]:
                if kept in oldest:
                    kept.delete()
            if changes:
                self._settings.make(upload.owner, changes)

        self._request = self._approvals.make(upload.owner, lines, restore)


def _games(contents: Contents | None) -> str:
    return msg_count("{count} game", "{count} games", contents.games if contents else 0)
