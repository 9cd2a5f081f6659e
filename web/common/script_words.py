"""What words.js reads: the messages of one page's scripts, in that page's language."""

import posixpath
import re
from collections.abc import Iterable
from functools import cache

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from companion.i18n import catalogues
from web.common.assets import STATIC

_IN_A_TAG = re.compile(r'/static/([\w/-]+\.js)"')
_IMPORTED = re.compile(r'"(\.[\w./-]+\.js)"')
# A script may not evaluate the plural rule, so it gets the rule's answers. They repeat from 100.
_PLURALS_LISTED = 200


@cache
def data_block(language: str, script_tags: str | None) -> Markup:
    """Nothing for English, which is in the scripts. Without tags, every script's messages."""
    known = catalogues.catalogue(language)
    if not isinstance(known, catalogues.Catalogue):
        return Markup()
    messages: dict[str, list[str]] = {}
    by_script = known.by_script
    for script in by_script if script_tags is None else _with_imports(script_tags):
        messages |= by_script.get(script, {})
    rule = known.plural  # type: ignore[attr-defined]
    data = {
        "messages": messages,
        "plurals": "".join(str(rule(count)) for count in range(_PLURALS_LISTED)),
        "vowel": known.info().get("x-vowel-sound", ""),
    }
    text = htmlsafe_json_dumps(data, ensure_ascii=False, separators=(",", ":"))
    return Markup('<script type="application/json" id="words">{}</script>').format(text)


def _with_imports(script_tags: str) -> Iterable[str]:
    found = _IN_A_TAG.findall(script_tags)
    for script in found:  # which grows as it is walked
        for relative in _IMPORTED.findall((STATIC / script).read_text("utf-8")):
            imported = posixpath.normpath(f"{script}/../{relative}")
            # A JSDoc type is imported from a script that exists only as its declarations.
            if imported not in found and (STATIC / imported).exists():
                found.append(imported)
    return found
