"""Compiles the pages' templates for the service, which may read its own folder but not write it."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.store import Store
from companion.table import Table
from web import template_cache
from web.app import create_app

with TemporaryDirectory() as scratch, closing(Table(Store(Path(scratch)))) as table:
    template_cache.fill(create_app(table))
for compiled in template_cache.FOLDER.iterdir():
    compiled.chmod(0o644)  # Jinja keeps them to their owner
