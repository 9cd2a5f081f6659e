import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.rules import MAT
from tests.support.tables import play, start
from web.app import create_app
from web.pages.virtual_panel import VirtualPanel


def post(client, route, **body):
    return client.post(f"/api/{route}", json=body)


def change(client, route, **body):
    return post(client, route, revision=client.get("/api/state").json["revision"], **body)


def test_there_is_no_match_before_the_first_game(client):
    assert client.get("/api/state").json["match"] is None
    assert change(client, "undo").json == {"error": "No game has been started yet."}


def test_the_state_keeps_its_published_shape(client, spins):
    spins += [2, 4]
    post(client, "matches", game="gargoyles", players=["Mia", "Leo"], first=0)
    for choice in ("spin", "card:gargoyle", "spin"):
        state = change(client, "actions", choice=choice).json
    match = state["match"]
    assert state == client.get("/api/state").json
    facts = {"game": "gargoyles", "turn": 1, "pile": 31, "spin": 4, "winners": None}
    assert match.items() >= facts.items()
    mia = {"name": "Mia", "score": 1, "holds": {"gargoyle": 1, "villain": 0}}
    assert match["players"][0].items() >= mia.items()
    assert match["prompt"].items() >= {"id": "landing", "text": "What did Leo get?"}.items()
    gargoyle = {"id": "card:gargoyle", "label": "Gargoyle"}
    assert match["prompt"]["choices"][0].items() >= gargoyle.items()


def test_each_game_adds_its_own_player_fields(client):
    state = post(client, "matches", game="gargoyles", players=["A", "B"], mat=MAT).json
    assert [player["position"] for player in state["match"]["players"]] == [0, 6]
    post(client, "matches", game="gigamons", players=["A", "B"])
    change(client, "fixes", changes={"owner:geomon": 2})
    match = change(client, "end").json["match"]
    assert [player["gigamons"] for player in match["players"]] == [[], ["geomon"]]
    assert (match["prompt"], match["winners"]) == (None, [1])


def test_a_script_gets_the_rulebook_whatever_the_family_remembers(client):
    post(client, "mat", game="gargoyles", mat=MAT)
    post(client, "matches", game="gargoyles", players=["A", "B"], rules={"deck_size": 9})
    match = post(client, "matches", game="gargoyles", players=["A", "B"]).json["match"]
    assert (match["pile"], match["board"]) == (32, None)


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("actions", {"choice": "pair:electromon"}),
        ("undo", {}),
        ("end", {}),
        ("rematch", {}),
        ("fixes", {"changes": {"pile": 3}}),
        ("names", {"players": ["A", "B"]}),
        ("matches", {"game": "gargoyles", "players": ["A", "B"]}),
    ],
)
def test_a_retried_request_is_never_applied_twice(client, table, route, body):
    start(table, "gigamons")
    play(table, "miss", "miss")
    revision = table.snapshot.revision
    first, second = (post(client, route, revision=revision, **body) for _ in range(2))
    assert (first.status_code, second.status_code) == (200, 409)
    assert client.get("/api/state").json == first.json


def test_a_mat_on_which_no_game_could_end_is_not_remembered(client):
    response = post(client, "mat", game="gargoyles", mat=["castle", "blank", "elisa"] * 4)
    assert "needs a claw or a villain" in response.json["error"]


def test_a_rename_reaches_the_story_the_undo_and_the_log(client, table):
    start(table, "gigamons")
    play(table, "pair:electromon")
    match = change(client, "names", players=["Zoë", ""]).json["match"]
    assert [player["name"] for player in match["players"]] == ["Zoë", "Player 2"]
    assert (match["story"][0]["text"], match["undo"]) == (
        "Zoë takes 2 Electromons.",
        "Zoë: Electromon",
    )
    assert "Zoë plays again." in client.get("/history/1").text


@pytest.mark.parametrize(
    "raw",
    [b"", b"[]", b"null", b"{", b"\xff\xfe{", b"[" * 5000, b'{"revision": NaN, "choice": "spin"}',
     b'{"revision": true, "choice": "spin"}', b'{"revision": 1%b}' % (b"0" * 5000),
     b'{"revision": 2, "choice": "spin", "chioce": 1}'],
    ids=lambda raw: str(raw[:40]),
)  # fmt: skip
def test_a_malformed_body_gets_a_400_and_changes_nothing(client, table, raw):
    before = start(table)
    response = client.post("/api/actions", data=raw, content_type="application/json")
    assert (response.status_code, list(response.json)) == (400, ["error"])
    assert table.snapshot is before


WORDS = ["gargoyles", "gigamons", "spin", "main", "pile", "turn", "castle", "deck_size", "\ud800"]
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(0, 3) | st.floats()
    | st.text(max_size=30) | st.sampled_from(WORDS),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.sampled_from(WORDS), inner),
    max_leaves=6,
)  # fmt: skip
GOOD_BODIES = {
    "/api/rounds": {"revision": 0, "points": [1, None], "round": 1},
    "/api/pause": {"paused": True},
    "/api/matches": {"game": "gargoyles", "players": ["A", "B"], "first": 0, "rules": {},
                     "mat": MAT, "homes": [0, 6], "light": False, "keeping": "all",
                     "revision": ...},
    "/api/actions": {"revision": ..., "choice": "spin"},
    **{f"/api/{command}": {"revision": ...} for command in ("undo", "redo", "end", "rematch")},
    **{f"/api/{command}": {"revision": ...} for command in ("go-on", "apply-mat")},
    **{f"/api/{command}": {"revision": ..., "seat": 1} for command in ("turn", "hand-over")},
    "/api/seats": {"revision": ..., "out": None, "back": None, "add": "Ada"},
    "/api/rewind": {"revision": ..., "step": 2},
    "/api/remedies": {"revision": ..., "remedy": "pile:out"},
    "/api/respell": {"old": "Mia", "new": "Maya"},
    "/api/respell/undo": {"extra": 1},
    "/api/points": {"revision": ..., "seat": 1, "points": 3},
    "/api/shelf": {"remove": "Ludo"},
    "/api/people": {"name": "Mia", "symbol": "moon", "say_as": "x"},
    "/api/language": {"language": "en"},
    "/api/names": {"revision": ..., "players": ["A", "B"], "renamed": None},
    "/api/fixes": {"revision": ..., "changes": {"pile": 3}},
    "/api/resume": {"revision": ..., "match": 1},
    "/api/hide": {"match": 1, "hidden": True},
    "/api/mat": {"game": "gargoyles", "mat": MAT, "follow_pawns": True},
    "/api/spinner": {"action": "spin"},
    "/api/dismiss": {"extra": 1},
    "/api/join": {"code": "1234"},
    "/api/panel/buttons": {"button": "main", "down": True},
}  # fmt: skip


@pytest.fixture
def every_route(table):
    panel = VirtualPanel(bytes, {"main": lambda down: None})
    client = create_app(table, table_code="1234", panel=panel).test_client()
    client.post("/api/join", json={"code": "1234"})
    start(table)
    return client


def test_the_fuzzing_knows_every_route_that_changes_anything(every_route):
    urls = every_route.application.url_map
    posts = {rule.endpoint for rule in urls.iter_rules() if "POST" in rule.methods}
    assert {urls.bind("").match(path, "POST")[0] for path in GOOD_BODIES} == posts


@pytest.mark.parametrize("path", GOOD_BODIES)
@given(data=st.data())
def test_any_body_is_applied_or_clearly_refused(every_route, table, path, data):
    before = table.snapshot
    body = {k: before.revision if v is ... else v for k, v in GOOD_BODIES[path].items()}
    body |= data.draw(st.dictionaries(st.sampled_from(list(body)), JUNK, max_size=2))
    response = every_route.post(path, data=json.dumps(body), content_type="application/json")
    if response.status_code != 200:
        assert 400 <= response.status_code < 500
        assert response.json["error"].endswith((".", "”"))
        assert table.snapshot is before
    assert every_route.get("/api/state").status_code == 200
