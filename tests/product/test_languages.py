"""Every language has every message, and a phone or a program gets the one it asks for."""

import ast
import re

import pytest

from companion.i18n import ENGLISH, languages
from companion.i18n.messages import PLACEHOLDER
from tests.support import catalogues
from tests.support.daemon import ROOT

each_language = pytest.mark.parametrize("language", sorted(languages().keys() - {ENGLISH}))


def placeholders(text):
    return {found[1] for found in PLACEHOLDER.finditer(text)}


def places(catalogue):
    return {
        (message.context, message.id): {file for file, _ in message.locations}
        for message in catalogue
        if message.locations
    }


def test_spinbox_speaks_french_and_german():
    assert languages().items() >= {"en": "English", "de": "Deutsch", "fr": "Français"}.items()


def test_every_message_is_written_out_so_that_it_can_be_extracted():
    literals = {"msg": 1, "msg_count": 2, "msg_as": 2}
    for path in (
        path for part in ("companion", "firmware", "web") for path in (ROOT / part).rglob("*.py")
    ):
        for call in ast.walk(ast.parse(path.read_text())):
            if isinstance(call, ast.Call) and (count := literals.get(getattr(call.func, "id", ""))):
                texts = call.args[:count]
                assert all(isinstance(text, ast.Constant) for text in texts), (
                    f"{path}:{call.lineno}"
                )


@each_language
def test_no_message_lacks_a_translation(language):
    """`python -m docs.tools.translations` adds what is new, and notes each message's files."""
    catalogue = catalogues.read(language)
    assert places(catalogue) == places(catalogues.messages())
    assert [message.id for message in catalogues.untranslated(catalogue)] == []


@each_language
def test_no_translation_lacks_a_placeholder_or_invents_one(language):
    for message in catalogues.read(language):
        english = catalogues.forms(message.id)
        wanted = set().union(*map(placeholders, english))
        for number, text in enumerate(catalogues.forms(message.string) if message.id else ()):
            # The singular may spell its one out, as in "a battle".
            optional = {"count"} if message.pluralizable and number == 0 else set()
            assert wanted - optional <= placeholders(text) <= wanted, message.id
            assert not re.search("[{}]", PLACEHOLDER.sub("", text)), message.id
