"""The family's data, to take away."""

import os
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, TypeVar
from weakref import WeakSet

from flask import Blueprint, Response, request
from werkzeug.wsgi import wrap_file

from companion.errors import BadInput, Busy, NotSaved
from companion.history import export
from companion.i18n import msg
from companion.store import Stopped, Store
from companion.store.backup.check import check_backup
from companion.store.backup.contents import add_settings
from companion.store.progress import part
from companion.table import Table

_Item = TypeVar("_Item")
SEPARATORS = {"comma": ",", "semicolon": ";"}
_MOST_AT_ONCE, _WAIT_SECONDS = 4, 20
_TOO_MANY = msg("The box is busy with other downloads. Try again when they are done.")
HUNG_UP = 499  # a status that nobody is left to read
_under_way: dict[str, float] = {}  # how far each download is, by the name that its page gave it


def routes(table: Table, settings: Callable[[], Mapping[str, object]]) -> Blueprint:
    """A file is finished before it is sent, so that trouble is a refusal and not half a file."""
    downloads = Blueprint("downloads", __name__)
    preparing = threading.Lock()
    sending: WeakSet[IO[bytes]] = WeakSet()

    def prepared(write: Callable[[Store], IO[bytes]]) -> IO[bytes]:
        """Each is a copy on the card until its phone has it, so there are only a few at once."""
        if not preparing.acquire(timeout=_WAIT_SECONDS):
            raise Busy(_TOO_MANY)
        try:
            if sum(not file.closed for file in sending) >= _MOST_AT_ONCE:
                raise Busy(_TOO_MANY)
            file = table.read(write)
            sending.add(file)
            return file
        finally:
            preparing.release()

    @downloads.get("/export/games.csv")
    def as_csv() -> Response:
        separator = SEPARATORS.get(request.args.get("separator", "comma"))
        if separator is None:
            raise BadInput(msg("“separator” must be “comma” or “semicolon”."))
        file = prepared(
            lambda store: _written(export.as_csv(store, _told(store, store.matches()), separator))
        )
        return _attachment(file, "spinbox-games.csv", "text/csv; charset=utf-8")

    @downloads.get("/export/games.json")
    def as_json() -> Response:
        file = prepared(lambda store: _written(_told(store, export.as_json(store))))
        return _attachment(file, "spinbox-games.json", "application/json")

    @downloads.get("/export/backup.db")
    def backup() -> Response:
        file = prepared(lambda store: _backup(store, settings()))
        return _attachment(file, "spinbox-backup.db", "application/vnd.sqlite3")

    @downloads.get("/api/download")
    def how_far() -> dict[str, float | None]:
        return {"done": _under_way.get(request.args.get("job", ""))}

    @downloads.teardown_request
    def forget(error: BaseException | None) -> None:
        if request.path.startswith("/export/"):
            _under_way.pop(request.args.get("job", ""), None)

    @downloads.errorhandler(Stopped)
    def abandoned(error: Stopped) -> Response:
        return Response(status=HUNG_UP)

    return downloads


def _progress(done: float) -> None:
    """Stops the work for a phone that has left, which would only slow those still playing."""
    _under_way[request.args.get("job", "")] = round(done, 3)
    if request.environ.get("waitress.client_disconnected", bool)():
        raise Stopped


@contextmanager
def _needing_room() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise NotSaved(msg("The box has no room to prepare that download.")) from error


def _told(store: Store, one_a_game: Iterable[_Item]) -> Iterator[_Item]:
    for number, item in enumerate(one_a_game):
        _progress(min(1, number / max(1, store.last_match)))
        yield item


def _written(pieces: Iterable[str]) -> IO[bytes]:
    with _needing_room(), ExitStack() as unless_finished:
        file = unless_finished.enter_context(TemporaryFile())
        for piece in pieces:
            file.write(piece.encode())
        file.flush()
        unless_finished.pop_all()
    return file


def _backup(store: Store, settings: Mapping[str, object]) -> IO[bytes]:
    with _needing_room(), TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        path = Path(folder) / "backup.db"
        store.back_up(path, part(_progress, 0, 0.2))
        check_backup(path, part(_progress, 0.2, 1))
        add_settings(path, settings)
        # Windows deletes an open file only if it was opened as a temporary one.
        return os.fdopen(os.open(path, os.O_RDONLY | getattr(os, "O_TEMPORARY", 0)), "rb")


def _attachment(file: IO[bytes], name: str, content_type: str) -> Response:
    size = file.seek(0, 2)
    file.seek(0)
    headers = {"Content-Disposition": f"attachment; filename={name}", "Content-Length": str(size)}
    body = wrap_file(request.environ, file)
    return Response(body, content_type=content_type, headers=headers, direct_passthrough=True)
