"""The messages in the source, in the .po files, and in the released versions."""

import json
from functools import cache

from babel.messages import Catalog, extract, pofile

from companion.i18n.catalogues import FOLDER
from tests.support.daemon import ROOT
from tests.support.release import STORED

SOURCES = [
    *((f"{package}/**.py", "python") for package in ("companion", "firmware", "web")),
    ("web/templates/**.html", "jinja2.ext:babel_extract"),
    ("web/static/**.js", "javascript"),
]
KEYWORDS = {
    **dict.fromkeys(("msg", "say"), (1,)),
    **dict.fromkeys(("msg_count", "sayCount"), (1, 2)),
    **dict.fromkeys(("msg_as", "sayAs"), ((1, "c"), 2)),
}
OPTIONS = {
    "web/templates/**.html": {"silent": "false"},
    "web/static/**.js": {"template_string": True, "parse_template_string": True, "jsx": False},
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


@cache
def released_messages():
    """Those that a released version may have stored, each as (context, id or plural forms)."""
    pairs = map(json.loads, (STORED / "messages.txt").read_text().splitlines())
    return {(context, id if isinstance(id, str) else tuple(id)) for context, id in pairs}
