"""A program written against a release keeps working, and its stored sentences keep translating."""

import pytest

from companion.words.catalogues import catalogue
from tests.product import catalogues, promises

RELEASED_LANGUAGES = ("de", "fr")


def test_every_released_name_and_argument_is_still_there():
    released = promises.listed("names")
    assert len(released) > 2000
    assert promises.broken(promises.load(), released) == []


def test_every_released_route_and_flag_is_still_there(table):
    released = promises.listed("routes-and-flags")
    assert "POST /api/rewind" in released
    assert sorted(set(released) - set(promises.routes_and_flags(table))) == []


@pytest.mark.parametrize("language", RELEASED_LANGUAGES)
def test_every_released_message_still_translates(language):
    kept, spoken = catalogues.read(language), catalogue(language)
    assert len(promises.messages()) > 900
    for context, id in promises.messages():
        message = kept.get(id, context)
        assert message, id
        if isinstance(id, tuple):
            assert spoken.ngettext(*id, 2) == message.string[1] != ""
        else:
            said = spoken.pgettext(context, id) if context else spoken.gettext(id)
            assert said == message.string != ""


@pytest.mark.parametrize(
    ("now", "is_kept"),
    [
        ("def spin(seat, faces=6, *, loud=False): ...", True),
        ("def spin(seat=0, faces=6, dice=1, *, loud=False, late=True): ...", True),
        ("from box.other import spin", True),
        ("def whirl(seat, faces=6, *, loud=False): ...", False),
        ("def spin(player, faces=6, *, loud=False): ...", False),
        ("def spin(seat, faces, *, loud=False): ...", False),
        ("def spin(seat, dice=1, faces=6, *, loud=False): ...", False),
        ("def spin(seat, *, faces=6, loud=False): ...", False),
        ("def spin(seat, faces=6, *, loud=False, table): ...", False),
        ("def spin(seat, faces=6): ...", False),
    ],
)
def test_the_check_tells_a_break_from_an_addition(tmp_path, now, is_kept):
    (package := tmp_path / "box").mkdir()
    for file in ("__init__.py", "other.py"):
        (package / file).write_text("def spin(seat, faces=6, *, loud=False): ...")
    released = list(promises.names(promises.load(tmp_path, ["box"])))
    (package / "__init__.py").write_text(now)
    assert (promises.broken(promises.load(tmp_path, ["box"]), released) == []) == is_kept
