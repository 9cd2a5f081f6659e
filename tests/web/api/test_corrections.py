"""The routes that put Spinbox back in step, and changes that count once."""

import pytest

from tests.support.rules import MAT
from tests.support.tables import play, start, undo, win_gigamons
from web.app import create_app


def change(client, route, key=None, **body):
    body = {"revision": client.get("/api/state").json["revision"], **body}
    return client.post(f"/api/{route}", json=body, headers={"Idempotency-Key": key} if key else {})


def players(response, field):
    return [player[field] for player in response.json["match"]["players"]]


def test_turns_and_seats(client, table):
    start(table)
    assert players(change(client, "seats", add="Ada"), "name") == ["Mia", "Leo", "Ada"]
    assert players(change(client, "seats", out=1), "out") == [False, True, False]
    assert change(client, "turn", seat=2).json["match"]["unsure"]
    assert players(change(client, "seats", back=1), "out") == [False] * 3
    assert players(change(client, "remedies", remedy="add:0:gargoyle"), "score") == [1, 0, 0]
    assert "keeping:turns" in [r["id"] for r in client.get("/api/remedies").json["remedies"]]


@pytest.mark.parametrize("body", [{}, {"out": 0, "add": "Ada"}])
def test_seats_takes_exactly_one_change(client, table, body):
    start(table)
    assert "exactly one of" in change(client, "seats", **body).json["error"]


def test_pairs_only_and_handing_over(client):
    change(client, "matches", game="gigamons", players=["Mia", "Leo"], keeping="pairs")
    prompt = change(client, "actions", choice="pair:electromon").json["match"]["prompt"]
    assert (prompt["id"], [c["label"] for c in prompt["choices"]]) == ("whose", ["Mia", "Leo"])
    match = change(client, "actions", choice="player:1").json["match"]
    assert match["claim"] == {"seat": 1, "label": "Electromon"}
    assert (match["choice"], match["keeping"]) == ("player:1", "pairs")
    assert players(change(client, "hand-over", seat=0), "holds") == [{"electromon": 2}, {}]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"game": "gargoyles", "keeping": "pairs"}, "must be all or turns"),
        ({"game": "gigamons", "keeping": ""}, "must be all, pairs or turns"),
        ({"game": "gigamons", "keeping": "pairs", "light": True}, "cannot say otherwise"),
    ],
)
def test_a_way_of_keeping_that_the_game_lacks_is_refused(client, options, cause):
    assert cause in change(client, "matches", players=["A", "B"], **options).json["error"]


def test_a_moment_leads_back_to_the_game_exactly_as_it_was(client, table):
    start(table, "gigamons")
    play(table, "miss", "pair:geomon", "done", "miss")
    before = client.get("/api/state").json
    undo(table, 4)
    assert client.get("/api/state").json["undone"] == "Mia: No match"
    play(table, "pair:electromon")
    moment = client.get("/api/timeline").json["moments"][1]
    assert (moment["step"], moment["undone"]) == (before["step"], True)
    after = change(client, "rewind", step=moment["step"]).json
    assert (after["match"], after["went_back"]) == (before["match"], True)


def test_two_phones_each_rename_another_player(client, table):
    start(table)
    change(client, "names", renamed={"0": "Zoë"})
    assert players(change(client, "names", renamed={"1": "Ben"}), "name") == ["Zoë", "Ben"]
    assert change(client, "names", renamed={"2": "Eve"}).status_code == 400


def test_a_spin_is_fresh_only_when_it_is_drawn(client, table):
    start(table)
    assert change(client, "actions", choice="spin").json["fresh_spin"]
    change(client, "undo")
    state = change(client, "redo").json
    assert (state["fresh_spin"], state["undone"], state["match"]["choice"]) == (False, None, "spin")


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("matches", {"game": "gargoyles", "players": ["A", "B"]}),
        ("actions", {"choice": "card:night"}),
        ("undo", {}),
        ("rematch", {}),
        ("go-on", {}),
        ("turn", {"seat": 0}),
        ("seats", {"add": "Ada"}),
        ("remedies", {"remedy": "add:1:gargoyle"}),
        ("fixes", {"changes": {"pile": 3}}),
        ("resume", {"match": 1}),
    ],
)
def test_a_key_counts_once_whatever_its_revision_even_after_a_restart(open_table, route, body):
    table = open_table()
    win_gigamons(table)
    start(table)
    play(table, "spin")
    client = create_app(table).test_client()
    first = change(client, route, "tap-1", **body).json
    assert first["key"] == "tap-1"
    assert change(client, route, "tap-1", **body).json == first
    client = create_app(open_table()).test_client()
    again = change(client, route, "tap-1", **body, revision=0)
    assert (again.status_code, again.json["revision"]) == (200, first["revision"])


def test_a_key_also_guards_changes_that_have_no_revision(client, table):
    def send(route, key, **body):
        return client.post(f"/api/{route}", json=body, headers={"Idempotency-Key": key}).json

    assert [send("spinner", "a", action="spin")["spinner"]["spins"] for _ in "12"] == [1, 1]
    for key, mat in (("b", MAT), ("c", MAT[::-1]), ("b", MAT)):
        send("mat", key, game="gargoyles", mat=mat)
    assert table.snapshot.preferences.usual_play("gargoyles").mat == MAT[::-1]


def test_a_key_that_was_refused_can_be_used_again_and_a_long_one_is_refused(client, table):
    start(table)
    assert change(client, "actions", "k", choice="miss").status_code == 400
    assert change(client, "actions", "k", choice="spin").json["match"]["spin"]
    assert "up to 255" in change(client, "undo", "k" * 256).json["error"]


def test_a_proxy_is_told_not_to_hold_the_stream_back(client):
    assert client.head("/api/events").headers["X-Accel-Buffering"] == "no"


def test_a_count_suggests_what_is_believed_and_checking_the_table_agrees_to_all(client, table):
    start(table)
    play(table, "spin", "card:gargoyle", "spin")
    assert change(client, "go-on").json["match"]["prompt"]["suggested"] is None
    match = change(client, "end").json["match"]
    assert (match["turn"], match["prompt"]["suggested"], match["unsure"]) == (0, "count:1", True)
    match = change(client, "fixes", checked=True).json["match"]
    assert (match["winners"], match["unsure"]) == ([0], False)
    assert [remedy["id"] for remedy in match["remedies"]] == ["count:again"]


def test_a_mat_that_another_phone_has_replaced_is_not_saved_over_unsaid(client):
    longer, other = ["claw", *MAT], ["elisa", *MAT]
    assert client.post("/api/mat", json={"game": "gargoyles", "mat": longer, "was": []}).json[
        "mats"
    ]
    late = client.post("/api/mat", json={"game": "gargoyles", "mat": other, "was": []})
    assert (late.status_code, "another mat" in late.json["error"]) == (409, True)
