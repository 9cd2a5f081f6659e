"""Brings the .po files up to date with the messages in the source.

`python -m tests.product.catalogues` does so for every language, and names what is left to do.
`python -m tests.product.catalogues nl` also starts a new one.
A released message that the source no longer has stays at the end, with no file named above it.
"""

import io
import sys
from functools import cache

from babel import Locale
from babel.messages import Catalog, extract, pofile

from companion.words.catalogues import FOLDER
from tests.product import promises
from tests.support.daemon import ROOT

SOURCES = [
    *((f"{package}/**.py", "python") for package in ("companion", "firmware", "web")),
    ("web/templates/*.html", "jinja2.ext:babel_extract"),
    ("web/static/*.js", "javascript"),
]
KEYWORDS = {
    "say": (1,),
    **dict.fromkeys(("say_count", "sayCount"), (1, 2)),
    **dict.fromkeys(("say_as", "sayAs"), ((1, "c"), 2)),
}
OPTIONS = {
    "web/templates/*.html": {"silent": "false"},
    "web/static/*.js": {"template_string": True, "parse_template_string": True, "jsx": False},
}


@cache
def messages():
    """Every message, with the files that use it."""
    found = Catalog()
    packages = ("companion", "firmware", "web")

    def is_ours(folder):
        return str(folder).removeprefix(f"{ROOT}/").startswith(packages)

    calls = extract.extract_from_dir(ROOT, SOURCES, OPTIONS, KEYWORDS, directory_filter=is_ours)
    for file, _, message, _, context in calls:
        found.add(message, locations=[(file, None)], context=context).flags.clear()
    return found


def read(language):
    with (FOLDER / f"{language}.po").open("rb") as file:
        return pofile.read_po(file, locale=language, abort_invalid=True)


def untranslated(catalogue):
    def is_done(message):
        return all(forms(message.string)) and not message.fuzzy

    return [message for message in catalogue if message.id and not is_done(message)]


def forms(text):
    return list(text) if isinstance(text, tuple | list) else [text or ""]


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
        if (message.context, message.id) in promises.messages():  # a stored game may hold it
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
