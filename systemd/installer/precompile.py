"""Compiles the templates and the languages for the service, which may not write its own folder."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.i18n.catalogues import compile_all
from companion.store import Store
from companion.table import Table
from web.app import create_app
from web.common import template_cache

with TemporaryDirectory() as scratch, closing(Table(Store(Path(scratch)))) as table:
    template_cache.fill(create_app(table))
for compiled in template_cache.FOLDER.iterdir():
    compiled.chmod(0o644)  # Jinja keeps them to their owner
compile_all()
