"""Compiles the templates and the languages for the service, which may not write its own folder."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.store import Store
from companion.table import Table
from companion.words.catalogues import catalogue, languages
from web import template_cache
from web.app import create_app

with TemporaryDirectory() as scratch, closing(Table(Store(Path(scratch)))) as table:
    template_cache.fill(create_app(table))
for compiled in template_cache.FOLDER.iterdir():
    compiled.chmod(0o644)  # Jinja keeps them to their owner
for language in languages():
    catalogue(language)
