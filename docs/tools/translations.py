"""Brings the .po files up to date with the messages in the source.

`python -m docs.tools.translations` does so for every language, and names what is left to do.
`python -m docs.tools.translations nl` also starts a new one.
A retired message, which a stored game may hold, stays at the end with no file named above it.
"""

import io
import sys

from babel import Locale
from babel.messages import Catalog, pofile

from companion.i18n.catalogues import FOLDER
from tests.support.catalogues import messages, read, released_messages, untranslated


def update(language):
    path = FOLDER / f"{language}.po"
    if not path.exists():
        FOLDER.mkdir(exist_ok=True)
        path.write_text(_header(language))
    # Babel would rewrite the header, and drop the fields that Spinbox reads from it.
    header = path.read_text().split("\n\n")[0].rstrip()
    catalogue, body = read(language), io.BytesIO()
    catalogue.update(messages(), no_fuzzy_matching=True)
    for message in catalogue.obsolete.values():
        if (message.context, message.id) in released_messages():  # a stored game may hold it
            catalogue.add(message.id, message.string, context=message.context)
    for message in catalogue:
        message.flags &= {"fuzzy"}
    pofile.write_po(body, catalogue, width=0, omit_header=True, ignore_obsolete=True)
    path.write_text(f"{header}\n\n{body.getvalue().decode().rstrip()}\n")
    return untranslated(catalogue)


def _header(language):
    fields = {
        "Language": language,
        "Content-Type": "text/plain; charset=utf-8",
        "Plural-Forms": Catalog(language).plural_forms,
        "X-Language-Name": Locale.parse(language).display_name.capitalize(),
    }
    lines = (f'"{name}: {value}\\n"' for name, value in fields.items())
    return "\n".join(['msgid ""', 'msgstr ""', *lines, ""])


if __name__ == "__main__":
    for code in sys.argv[1:] or [path.stem for path in sorted(FOLDER.glob("*.po"))]:
        missing = update(code)
        print(f"{code}: {len(missing)} of {len(messages())} messages are still to translate.")
