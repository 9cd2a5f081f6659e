"""Keeps compiled templates beside Python's own bytecode, since a page takes seconds on a Zero.

The service may not write there, so the installer fills the cache.
"""

from contextlib import suppress
from pathlib import Path

from flask import Flask
from jinja2 import FileSystemBytecodeCache
from jinja2.bccache import Bucket

FOLDER = Path(__file__).parents[1] / "__pycache__"


class TemplateCache(FileSystemBytecodeCache):
    def __init__(self) -> None:
        super().__init__(str(FOLDER), "%s.jinja")

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):  # Jinja would fail the page where the folder is read-only
            super().dump_bytecode(bucket)


def fill(app: Flask) -> None:
    for name in app.jinja_env.list_templates(["html"]):
        app.jinja_env.get_template(name)
