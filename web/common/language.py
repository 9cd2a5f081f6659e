"""Which language a request is answered in, and how templates and scripts get their words."""

from urllib.parse import urlencode

from flask import Flask, Response, g, request
from markupsafe import Markup

from companion.i18n import ENGLISH, Message, languages, listed, msg, msg_as, msg_count, translate
from web.common.script_words import data_block

COOKIE = "spinbox-language"
COOKIE_SECONDS = 400 * 86400  # the longest that browsers keep one


def install(app: Flask) -> None:
    app.jinja_env.finalize = _printed
    app.jinja_env.filters["words"] = _in_page_language
    for helper in (msg, msg_as, msg_count, listed, script_words, language_link):
        app.add_template_global(helper)

    @app.context_processor
    def languages_of_the_page() -> dict[str, object]:
        return {"language": page_language(), "languages": languages()}

    @app.after_request
    def remember(response: Response) -> Response:
        if response.mimetype == "text/html":
            response.vary.update(("Accept-Language", "Cookie"))
            if asked := _asked():
                response.set_cookie(COOKIE, asked, COOKIE_SECONDS, httponly=True, samesite="Lax")
        return response


def api_language() -> str:
    """Programs get English unless they ask, whatever their Accept-Language says."""
    return _asked() or ENGLISH


def page_language() -> str:
    """The language just chosen, else the one chosen on this phone before, else the browser's."""
    if "language" not in g:
        # Not best_match(), which would give "fr-CH, en;q=0.5" its second choice.
        accepted = [tag.partition("-")[0].lower() for tag, q in request.accept_languages if q]
        wishes = (_asked(), request.cookies.get(COOKIE), *accepted, ENGLISH)
        g.language = next(wish for wish in wishes if wish in languages())
    return str(g.language)


def language_link(language: str) -> str:
    """This page in another language, which the phone then keeps."""
    return "?" + urlencode({**request.args.to_dict(), "lang": language})


def script_words(script_tags: str | None = None) -> Markup:
    return data_block(page_language(), script_tags)


def _asked() -> str | None:
    asked = request.args.get("lang")
    return asked if asked in languages() else None


def _in_page_language(text: str, names: tuple[str, ...] = ()) -> str:
    return translate(text, page_language(), names)


def _printed(value: object) -> object:
    return _in_page_language(value) if isinstance(value, Message) else value
