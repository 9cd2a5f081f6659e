"""Turns each refusal into a status and one sentence: JSON for the API, a page for people."""

from flask import Flask, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from companion.errors import BadInput, Busy, NoSuchMatch, NotAllowed, SpinboxError, StaleRevision
from companion.i18n import msg, translate
from web.common.bodies import MOST_BYTES
from web.common.language import api_language

TOO_BIG: str = msg("That request is too big. The limit is {size} KB.", size=MOST_BYTES // 1024)
WENT_WRONG: str = msg("Something went wrong inside Spinbox. Your game is safe.")
_STATUS = {BadInput: 400, NotAllowed: 403, NoSuchMatch: 404, StaleRevision: 409, Busy: 409}
_PLAIN_WORDS = {
    404: msg("Spinbox has nothing at that address."),
    405: msg("That address does not take this kind of request."),
    413: TOO_BIG,
    500: WENT_WRONG,
}


def install(app: Flask) -> None:
    @app.errorhandler(SpinboxError)
    def refused(error: SpinboxError) -> ResponseReturnValue:
        return _answer(_STATUS.get(type(error), 503), error.message, {})

    @app.errorhandler(HTTPException)
    def not_served(error: HTTPException) -> ResponseReturnValue:
        status = error.code or 400
        allowed = error.valid_methods if isinstance(error, MethodNotAllowed) else None
        headers = {"Allow": ", ".join(allowed)} if allowed else {}
        return _answer(status, _PLAIN_WORDS.get(status, error.description or ""), headers)


def _answer(status: int, sentence: str, headers: dict[str, str]) -> ResponseReturnValue:
    if not request.path.startswith("/api/") and "text/html" in request.headers.get("Accept", ""):
        return render_template("layout/refusal.html", sentence=sentence), status, headers
    return jsonify(error=translate(sentence, api_language())), status, headers
