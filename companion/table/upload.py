"""A backup on its way from a phone: it arrives in pieces, is checked, and waits for the box."""

import re
import secrets
import shutil
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Literal

from companion.errors import BadInput, NotSaved, SpinboxError, StoreRefused
from companion.i18n import msg, msg_as, msg_count
from companion.model.names import is_stand_in
from companion.model.snapshot import is_readable
from companion.store import Stopped, Store
from companion.store.backup.check import check_backup
from companion.store.backup.restore import is_spinbox_header
from companion.table.approvals import Approvals
from companion.table.steps import load
from companion.table.table import Table

_MB = 1_000_000
MOST_MB = 1000
_UNASKED_MB = 20  # only one is kept at a time, so this much can fill no card
_SPARE_MB = 50  # left for play
_KEPT_SECONDS = 1800
_GAMES_FOR_NAMES = 20
_KEPT_ASIDE = re.compile(r"before-restore-(\d+)")
_NO_BACKUP = msg("That file is not a Spinbox backup, so nothing was changed.")
_CUT_SHORT = msg("That backup is cut short, so nothing was changed.")
_NO_ROOM = msg("The box has no room for that backup, so nothing was changed.")
_GONE = msg("The box no longer has that backup. Please choose it again.")


@dataclass
class Upload:
    size: int
    stage: Literal["asking", "receiving", "checking", "ready", "refused"]
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    touched: float = field(default_factory=time.monotonic)
    received: int = 0
    checked: float = 0
    error: str = ""
    games: int = 0
    latest: float = 0  # when the newest game began
    players: tuple[str, ...] = ()


class Uploads:
    def __init__(self, table: Table, data_dir: Path, approvals: Approvals) -> None:
        self._table, self._data_dir, self._approvals = table, data_dir, approvals
        self._lock = threading.RLock()
        self.upload: Upload | None = None

    def kept_aside(self) -> list[tuple[int, float]]:
        """The number of each earlier set of games and when it was put aside, the latest first."""
        found = (
            (int(number[1]), folder.stat().st_mtime)
            for folder in self._data_dir.glob("before-restore-*")
            if (number := _KEPT_ASIDE.fullmatch(folder.name))
        )
        return sorted(found, reverse=True)

    def expect(self, size: int) -> None:
        """A large one is taken only after a hold at the box."""
        if not 0 < size <= MOST_MB * _MB:
            too_big = msg("A backup can be up to {most} MB.", most=MOST_MB)
            raise BadInput(too_big if size > 0 else _NO_BACKUP)
        upload = self._begin(size, "asking" if size > _UNASKED_MB * _MB else "receiving")
        if upload.stage == "asking":
            question = msg_as("oled", "Receive a backup of {size} MB?", size=round(size / _MB))
            self._approvals.make([question], lambda: setattr(upload, "stage", "receiving"))

    def receive(self, upload_id: str, offset: int, piece: bytes) -> None:
        """A piece may come twice, since its answer can be lost."""
        with self._lock:
            upload = self._find(upload_id)
            if offset + len(piece) <= upload.received:
                return
            if upload.stage != "receiving" or offset != upload.received:
                raise BadInput(upload.error or msg("The box is not waiting for that piece."))
            with self._refusing(upload):
                if offset + len(piece) > upload.size:
                    raise BadInput(msg("The box is not waiting for that piece."))
                if not offset:
                    _check_header(piece, upload.size)
                with self._path(upload).open("ab") as file:
                    file.write(piece)
            upload.received += len(piece)
            if upload.received == upload.size:
                self._check_beside_play(upload, lambda: None)

    def take_back(self, number: int) -> None:
        """Games that were kept aside go the same way as a backup, and stay aside too."""
        files = sorted((self._data_dir / f"before-restore-{number}").glob("spinbox.db*"))
        if not files:
            raise BadInput(_GONE)
        upload = self._begin(sum(file.stat().st_size for file in files), "checking")
        folder = self._path(upload).parent
        self._check_beside_play(upload, lambda: [shutil.copy(file, folder) for file in files])

    def propose(self, upload_id: str) -> None:
        if (upload := self._find(upload_id)).stage != "ready":
            raise BadInput(upload.error or msg("That backup has not been checked yet."))

        def restore() -> None:
            with self._lock:
                if not self._path(self._find(upload_id)).exists():
                    raise BadInput(_GONE)
                self._table.restore(self._path(upload))
                self._discard()

        games = msg_count("{count} game", "{count} games", upload.games)
        question = msg_as("oled", "Replace all games with a backup of {games}?", games=games)
        self._approvals.make([question], restore)

    def tidy(self) -> None:
        with self._lock:
            upload = self.upload
            is_idle = upload and upload.stage != "checking"
            if upload and is_idle and time.monotonic() > upload.touched + _KEPT_SECONDS:
                self._discard()

    def _begin(self, size: int, stage: Literal["asking", "receiving", "checking"]) -> Upload:
        self._approvals.check_there_is_a_panel()
        with self._lock:
            self._discard()
            upload = self.upload = Upload(size, stage)
            with self._refusing(upload):
                if shutil.disk_usage(self._data_dir).free < size + _SPARE_MB * _MB:
                    raise BadInput(_NO_ROOM)
                self._path(upload).parent.mkdir()
            return upload

    def _check_beside_play(self, upload: Upload, fetch: Callable[[], object]) -> None:
        def progress(done: float) -> None:
            if upload is not self.upload or self._table.closed:
                raise Stopped
            upload.checked = done

        def check() -> None:
            with suppress(SpinboxError), self._refusing(upload):
                fetch()
                _look_into(self._path(upload), upload, progress)
                upload.stage, upload.touched = "ready", time.monotonic()

        upload.stage = "checking"
        threading.Thread(target=check, name="backup", daemon=True).start()

    @contextmanager
    def _refusing(self, upload: Upload) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # a file from outside can fail to load in any way
            if isinstance(error, BadInput | StoreRefused):
                upload.error = error.message
            elif isinstance(error, OSError | NotSaved):
                upload.error = _NO_ROOM
            else:
                upload.error = msg("That backup is damaged, so nothing was changed.")
            shutil.rmtree(self._path(upload).parent, ignore_errors=True)
            upload.stage = "refused"
            raise BadInput(upload.error) from error

    def _find(self, upload_id: str) -> Upload:
        upload = self.upload
        if upload is None or upload.id != upload_id:
            raise BadInput(_GONE)
        upload.touched = time.monotonic()
        return upload

    def _discard(self) -> None:
        if upload := self.upload:
            self.upload = None
            shutil.rmtree(self._path(upload).parent, ignore_errors=True)

    def _path(self, upload: Upload) -> Path:
        """The next start removes any folder of such a name."""
        return self._data_dir / f"scratch-{upload.id}" / "spinbox.db"


def _check_header(start: bytes, size: int) -> None:
    if not is_spinbox_header(start):
        raise BadInput(_NO_BACKUP)
    page_size, pages = int.from_bytes(start[16:18]), int.from_bytes(start[28:32])
    if size < page_size * pages:
        raise BadInput(_CUT_SHORT)


def _look_into(copy: Path, upload: Upload, progress: Callable[[float], None]) -> None:
    upload.games = check_backup(copy, progress)
    if not upload.games:
        raise BadInput(msg("That backup holds no games, so nothing was changed."))
    with closing(Store(copy.parent)) as store:
        store.preferences()
        if store.on_table and is_readable(match := store.match(store.on_table)):
            load(store, match)  # or the box could not start on it
        recent = list(islice(store.matches(), _GAMES_FOR_NAMES))
    names = (name for match in recent for name in match.names if not is_stand_in(name))
    upload.latest, upload.players = recent[0].started, tuple(dict.fromkeys(names))
