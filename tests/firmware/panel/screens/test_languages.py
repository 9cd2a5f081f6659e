"""All that the OLED says fits, in every language."""

from functools import cache

import pytest
from babel.messages import extract

from companion.i18n import ENGLISH, catalogues, languages
from firmware.panel.draw.text import BIG, BODY, BOLD, SMALL
from tests.support.catalogues import KEYWORDS, forms, read
from tests.support.daemon import ROOT
from tests.support.tables import start
from tests.tours import oled, oled_words

listen = cache(oled_words.listen)
WORDY = """msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\\n"
"X-Language-Name: Wordy\\n"

msgctxt "oled"
msgid "Which game?"
msgstr "Which of all these many games shall it be today?"
"""


@pytest.fixture
def wordy(tmp_path, monkeypatch):
    (tmp_path / "zz.po").write_text(WORDY)
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    languages.cache_clear()
    yield "zz"
    languages.cache_clear()
    catalogues.catalogue.cache_clear()


@pytest.mark.parametrize("language", languages())
def test_every_screen_fits(language):
    assert sorted(listen(language).problems) == []


def test_every_message_that_is_written_for_the_oled_was_tried():
    calls = [
        (context or "", forms(message)[0])
        for folder in ("firmware", "companion")
        for _, _, message, _, context in extract.extract_from_dir(ROOT / folder, keywords=KEYWORDS)
        if context == "oled"
    ]
    assert len(calls) > 100
    assert sorted(set(calls) - listen(ENGLISH).heard) == []


@pytest.mark.parametrize("language", [code for code in languages() if code != ENGLISH])
def test_no_message_has_a_letter_that_the_oled_lacks(language):
    """Beyond the box's own words, any refusal, notice or event can reach the screen."""
    lacking = {
        message.id: letters
        for message in read(language)
        if any(not file.startswith("web/") for file, _ in message.locations)
        and (letters := oled_words.missing_letters("".join(forms(message.string))))
    }
    assert lacking == {}


def test_french_and_german_punctuation_is_drawn_as_itself():
    marks = "’«»„“…œŒçÇßÄÖÜÉÈÀ"
    assert oled_words.missing_letters(f"\u202f\xa0{marks}\u05d0") == ["\u05d0"]
    for font in (SMALL, BODY, BOLD, BIG):
        assert font.width("a!") < font.width("a\u202f!") < font.width("a !")
        assert font.wrap("Tourne\u202f!", font.width("Tourne\u202f!")) == ["Tourne\u202f!"]


def test_a_translation_that_is_too_long_is_named(wordy):
    listener = oled_words.Listener()
    with listener.listening():
        dict(oled.starting(wordy))
    assert [problem.split(" does not fit")[0] for problem in listener.problems] == ["“Which game?”"]


def test_the_menu_changes_the_language_only_after_a_hold_and_it_is_remembered(build, table, wordy):
    start(table)
    box = build()
    english = box.menu().pick("New game").screen
    box.menu().pick("Language", "Wordy").press("main", 2)
    assert table.snapshot.preferences.language == ""
    box.insist()
    assert table.snapshot.preferences.language == "zz"
    assert build().menu().pick("New game").screen != english
