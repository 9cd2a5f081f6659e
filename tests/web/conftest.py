import pytest

from companion.i18n import catalogues
from web.app import create_app
from web.common import script_words

# A made-up language with three plural forms and elision.
CATALOGUE = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10==2 && n%100!=12 ? 1 : 2);\n"
"X-Language-Name: Testish\n"
"X-Vowel-Sound: [aeiou]\n"

#: web/templates/history/history.html
msgid "Past games"
msgstr "Olden <games>"

#: web/common/refusals.py
msgid "Spinbox has nothing at that address."
msgstr "Naught."

#: web/static/js/new-game/homes.js:1
msgid "Tap where {player} starts."
msgstr "Home {player:de |d'}</script>"

#: web/static/js/lib/typed-names.js:1
msgid "“{name}” is {count} letter too long."
msgid_plural "“{name}” is {count} letters too long."
msgstr[0] "one"
msgstr[1] "few {count}"
msgstr[2] "many {count}"

#: web/static/js/lib/api.js:1
msgctxt "wins"
msgid "Shared"
msgstr "Halved"
"""


@pytest.fixture
def client(table):
    return create_app(table, allowed_hosts=("games.example",)).test_client()


@pytest.fixture
def testish(tmp_path, monkeypatch):
    """Makes `xx` the only language beside English."""

    def forget():
        for cached in (catalogues.languages, catalogues.catalogue, script_words.data_block):
            cached.cache_clear()

    (tmp_path / "xx.po").write_text(CATALOGUE)
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    forget()
    yield
    forget()
