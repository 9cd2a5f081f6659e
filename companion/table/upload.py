"""A backup on its way from a phone: it arrives in pieces, and is checked beside play."""

import secrets
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from companion.errors import BadInput, NotSaved, SpinboxError, StoreRefused
from companion.i18n import msg
from companion.model.snapshot import is_readable
from companion.store import Stopped, Store
from companion.store.backup import unpacking
from companion.store.backup.check import check_backup
from companion.store.backup.contents import Contents, contents_of
from companion.table.steps import load

_UNWANTED = msg("The box is not waiting for that piece.")


@dataclass
class Upload:
    """One phone's backup, in a scratch folder of its own."""

    owner: str
    size: int
    data_dir: Path
    stage: Literal["asking", "receiving", "checking", "ready", "refused", "restored"] = "asking"
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    touched: float = field(default_factory=time.monotonic)
    received: int = 0
    checked: float = 0
    error: str = ""
    contents: Contents | None = None

    @property
    def path(self) -> Path:
        """The next start removes any folder of such a name."""
        return self.data_dir / f"scratch-{self.id}" / "spinbox.db"

    @property
    def is_over(self) -> bool:
        return self.stage in ("refused", "restored")

    def receive(self, offset: int, piece: bytes) -> None:
        """A piece may come twice, since its answer can be lost."""
        if offset + len(piece) <= self.received:
            return
        if self.stage != "receiving" or offset != self.received:
            raise BadInput(self.error or _UNWANTED)
        with self.refusing():
            if offset + len(piece) > self.size:
                raise BadInput(_UNWANTED)
            if not offset:
                unpacking.check_start(piece, self.size)
                self.path.parent.mkdir()
            with self.path.open("ab") as file:
                file.write(piece)
        self.received += len(piece)
        if self.received == self.size:
            self.stage = "checking"
            threading.Thread(target=self._check_beside_play, name="backup", daemon=True).start()

    def check(self) -> None:
        """Reads all of it, as the box would have to."""
        unpacking.unzip_in_place(self.path)
        check_backup(self.path, self._note_progress)
        self.contents = contents_of(self.path)
        if self.contents.is_empty:
            raise BadInput(msg("That backup holds no games, so nothing was changed."))
        with closing(Store(self.path.parent)) as store:
            if store.on_table and is_readable(match := store.match(store.on_table)):
                load(store, match)

    def end(self, stage: Literal["refused", "restored"], error: str = "") -> None:
        shutil.rmtree(self.path.parent, ignore_errors=True)
        self.error, self.stage = self.error or error, stage

    @contextmanager
    def refusing(self) -> Iterator[None]:
        """Any failure ends the upload, with a sentence."""
        try:
            yield
        except Exception as error:  # a file from outside can fail to load in any way
            if isinstance(error, BadInput | StoreRefused):
                self.end("refused", error.message)
            elif isinstance(error, OSError | NotSaved):
                self.end("refused", unpacking.NO_ROOM)
            else:
                self.end("refused", unpacking.DAMAGED_BACKUP)
            raise BadInput(self.error) from error

    def _check_beside_play(self) -> None:
        with suppress(SpinboxError), self.refusing():
            self.check()
            self._note_progress(1)
            self.stage = "ready"

    def _note_progress(self, done: float) -> None:
        if self.is_over:
            raise Stopped
        self.checked, self.touched = done, time.monotonic()
