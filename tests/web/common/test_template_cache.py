import pytest
from jinja2 import Environment

from web.app import create_app
from web.common import template_cache


def test_a_filled_cache_spares_the_next_start_all_compiling(table, tmp_path, monkeypatch):
    monkeypatch.setattr(template_cache, "FOLDER", tmp_path)
    template_cache.fill(create_app(table))
    monkeypatch.setattr(Environment, "compile", lambda *_, **__: pytest.fail("it compiled"))
    phone = create_app(table).test_client()
    assert "Past games" in phone.get("/history").text
    assert 'lang="fr"' in phone.get("/?lang=fr").text


def test_pages_are_served_where_the_cache_cannot_be_written(table, tmp_path, monkeypatch):
    monkeypatch.setattr(template_cache, "FOLDER", tmp_path / "missing")
    assert "Past games" in create_app(table).test_client().get("/history").text
