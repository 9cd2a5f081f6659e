"""Messages, in a made-up language whose catalogue the test writes."""

from pathlib import Path
from unittest import mock

import polib
import pytest

from companion.errors import BadInput
from companion.games.seats import who
from companion.i18n import (
    catalogues,
    languages,
    listed,
    msg,
    msg_as,
    msg_count,
    spelt,
    translate,
    with_names,
)
from companion.model.names import as_shown

CATALOGUE = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\n"
"X-Language-Name: Éssai\n"
"X-Vowel-Sound: [aeioué]\n"

msgid "{player}'s turn"
msgstr "tour {player:de |d’}"

msgid "{count} tile"
msgid_plural "{count} tiles"
msgstr[0] "{count} tuile"
msgstr[1] "{count} tuiles"

msgctxt "list"
msgid "{others} and {last}"
msgstr "{others} et {last}"

msgctxt "oled"
msgid "Back"
msgstr "Ret."

msgid "Player {number}"
msgstr "Joueur {number}"
"""


def forget_languages():
    languages.cache_clear()
    catalogues.catalogue.cache_clear()


@pytest.fixture(autouse=True, params=["utf-8", "utf-8-sig"])
def made_up(tmp_path, monkeypatch, request):
    """As a text editor on Linux saves it, and one on Windows."""
    newline = "\r\n" if request.param == "utf-8-sig" else "\n"
    (tmp_path / "xx.po").write_text(CATALOGUE.lstrip(), request.param, newline=newline)
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    forget_languages()
    yield
    forget_languages()


def test_one_file_is_a_language():
    assert languages() == {"en": "English", "xx": "Éssai"}
    assert translate(msg_as("oled", "Back"), "xx") == "Ret."
    assert [translate(msg("Back"), "xx"), translate(msg_as("oled", "Back"), "nl")] == [
        "Back",
        "Back",
    ]


def test_plurals_follow_the_language():
    tiles = [msg_count("{count} tile", "{count} tiles", count) for count in (0, 1, 2)]
    assert tiles == [translate(text) for text in tiles] == ["0 tiles", "1 tile", "2 tiles"]
    assert [translate(text, "xx") for text in tiles] == ["0 tuile", "1 tuile", "2 tuiles"]


@pytest.mark.parametrize(
    ("name", "said"),
    [("Mia", "tour de Mia"), ("Émile", "tour d’Émile"), ("\ue000Ada", "tour d’\ue000Ada")],
)
def test_a_prefix_elides_before_a_vowel(name, said):
    assert translate(msg("{player}'s turn", player=who(0)), "xx", [name]) == said


def test_lists_and_stand_in_names_are_translated_and_real_names_stay_text():
    everyone, names = listed([who(0), who(1), who(2)]), as_shown(("{1}", "{last}", "Player 3"))
    assert translate(everyone, "xx", names) == "{1}, {last} et Joueur 3"
    assert (
        translate(with_names(everyone, names), "xx", ["A", "B", "C"]) == "{1}, {last} et Joueur 3"
    )


def test_a_plain_string_gains_its_names_alone_or_as_a_value():
    assert translate("Go, {1}!", "xx", ["Mia", "Leo"]) == "Go, Leo!"
    asked = with_names(msg("“{question}”", question=spelt("Go, {1}!")), ["Mia", "Leo"])
    assert (asked, with_names("Go, {0}!", ["Mia"])) == ("“Go, Leo!”", "Go, Mia!")


def test_a_refusal_can_still_be_translated():
    assert translate(BadInput(msg_as("oled", "Back")).message, "xx") == "Ret."


def test_a_language_that_was_compiled_at_install_is_not_parsed_again(tmp_path, monkeypatch):
    (tmp_path / "de.po").write_bytes(
        (Path(catalogues.__file__).parent / "languages/de.po").read_bytes()
    )
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    monkeypatch.setattr(catalogues, "languages", lambda: {"de": "Deutsch"})
    catalogues.compile_all()
    with mock.patch("polib.pofile", wraps=polib.pofile) as parsed:
        german = catalogues.catalogue.__wrapped__("de")
    assert (german.pgettext("oled", "Back"), parsed.call_count) == ("Zurück", 0)
