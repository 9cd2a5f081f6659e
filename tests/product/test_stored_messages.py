"""A sentence that a release has stored keeps translating, whatever the source says by now."""

import pytest

from companion.i18n.catalogues import catalogue
from tests.support import catalogues

RELEASED_LANGUAGES = ("de", "fr")


@pytest.mark.parametrize("language", RELEASED_LANGUAGES)
def test_every_released_message_still_translates(language):
    kept, spoken = catalogues.read(language), catalogue(language)
    assert len(catalogues.released_messages()) > 500
    for context, id in catalogues.released_messages():
        message = kept.get(id, context)
        assert message, id
        if isinstance(id, tuple):
            assert spoken.ngettext(*id, 2) == message.string[1] != ""
        else:
            said = spoken.pgettext(context, id) if context else spoken.gettext(id)
            assert said == message.string != ""
