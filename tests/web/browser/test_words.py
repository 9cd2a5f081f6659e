"""words.js and once.js, as any page's script uses them."""

from types import SimpleNamespace

import pytest

from companion.i18n import msg, msg_as, msg_count, translate
from tests.support.tables import start
from tests.web.browser.in_process import served
from web.app import create_app

TOO_LONG = ("“{name}” is {count} letter too long.", "“{name}” is {count} letters too long.")


@pytest.fixture
def daemon(table, testish):
    with served(create_app(table)) as url:
        yield SimpleNamespace(url=url)


@pytest.mark.parametrize("language", ["en", "xx"])
def test_a_script_words_a_message_as_the_box_does(phone, language):
    calls = [
        *(("sayCount", *TOO_LONG, n, {"name": "A"}) for n in (0, 1, 2, 12, 22, 201, 1012, 1022)),
        *(
            ("say", "Tap where {player} starts.", {"player": n})
            for n in ("Mia", "«Ada", "{player}$&")
        ),
        ("sayAs", "wins", "Shared", {}),
        ("say", "Shared", {}),
    ]
    said = phone(f"/new?lang={language}").evaluate(
        """async (calls) => {
            const words = await import("/static/js/lib/words.js");
            return calls.map(([name, ...rest]) => words[name](...rest));
        }""",
        [list(call) for call in calls],
    )
    ours = {"say": msg, "sayCount": msg_count, "sayAs": msg_as}
    assert said == [
        translate(ours[name](*rest, **values), language) for name, *rest, values in calls
    ]


def test_a_retry_reuses_its_key_and_an_honest_repeat_does_not(phone, table):
    start(table, "gigamons")
    page, sent = phone("/wins?lang=xx", failing_requests=True), []

    def lose_the_first_answer(route):
        sent.append(route.request)
        answer = route.fetch()
        return route.abort() if len(sent) == 1 else route.fulfill(response=answer)

    page.route("**/api/actions?lang=xx", lose_the_first_answer)
    depths = []
    for _ in range(3):
        page.evaluate(
            """async (revision) =>
                (await import("/static/js/lib/api.js"))
                    .ask("actions", {choice: "miss", revision})""",
            table.snapshot.revision,
        )
        depths.append(table.snapshot.playing.match.depth)
    lost, retry, repeat = (request.headers["idempotency-key"] for request in sent)
    assert lost == retry != repeat
    assert depths == [1, 1, 2]
