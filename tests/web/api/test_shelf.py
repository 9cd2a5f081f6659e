"""The ready-made games, the sheet of rounds, teams and timers, through the API."""

from contextlib import closing

import pytest

from companion.store import Store
from companion.table import Table
from companion.table.countdown import Timekeeper
from web.app import create_app

PLAYERS = ["Mia", "Leo", "Ada", "Ben"]


class Phone:
    def __init__(self, table):
        self.client = create_app(table).test_client()

    @property
    def state(self):
        return self.client.get("/api/state").json

    def send(self, route, **body):
        return self.client.post(f"/api/{route}", json={"revision": self.state["revision"], **body})

    def do(self, route, **body):
        answer = self.send(route, **body)
        assert answer.status_code == 200, answer.json
        return answer.json["match"]

    def start(self, ready="", players=PLAYERS, shelve=None, **rules):
        games = {one["id"]: one["rules"] for one in self.client.get("/api/shelf").json["ready"]}
        rules = games.get(ready, {}) | rules
        return self.do("matches", game="any", players=players, rules=rules, shelve=shelve)

    @property
    def shelf(self):
        return [one["rules"] for one in self.client.get("/api/shelf").json["shelf"]]


@pytest.fixture
def phone(table):
    return Phone(table)


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_each_ready_made_game_starts_for_any_table_and_stays_off_the_shelf(phone, seats):
    ready = phone.client.get("/api/shelf?lang=fr").json["ready"]
    assert " ".join(one["id"] for one in ready) == (
        "one-die six-again two-dice colours fruit hands-and-feet card-rounds act-it-out"
    )
    for one in ready:
        assert phone.start(one["id"], [""] * seats)["rules"] == one["rules"]
        assert phone.client.get("/api/state?lang=fr").json["match"]["title"] == one["title"]
    assert phone.shelf == []


@pytest.mark.parametrize(
    ("ready", "rules", "thrown", "turn"),
    [
        ("six-again", {}, [6], 0),
        ("six-again", {}, [5], 1),
        ("two-dice", {}, [3, 3], 1),
        ("two-dice", {"again_on": "double"}, [3, 3], 0),
        ("two-dice", {"again_on": "double"}, [2, 4], 1),
        ("fruit", {"again_on": ["Basket"]}, [5], 0),
    ],
)
def test_which_spins_keep_the_turn(phone, spins, ready, rules, thrown, turn):
    phone.start(ready, **rules)
    spins += thrown
    assert phone.do("actions", choice="spin")["turn"] == turn


def test_a_face_is_said_in_each_language_with_its_colour_only_where_that_matters(phone):
    def words(ready):
        phone.start(ready)
        return phone.client.get("/api/state?lang=de").json["match"]["spinner"]["words"]

    assert (words("fruit")[0], words("colours")[0]) == ("Apfel", "Rot")
    assert words("hands-and-feet")[0] == "linke Hand auf Grün"


def test_a_shelved_title_gives_its_rules_and_is_replaced_only_when_asked(phone):
    phone.start(title="Rummy", wins="lowest", target=50)
    assert phone.start(title="rummy")["rules"]["wins"] == "lowest"
    assert (phone.start(title="Rummy", target=70)["rules"]["target"], phone.shelf[0]["target"]) == (
        70,
        50,
    )
    phone.start(title="Rummy", target=70, shelve=True)
    [rummy] = phone.shelf
    assert (rummy["wins"], rummy["target"]) == ("lowest", 70)
    phone.client.post("/api/shelf", json={"remove": "Rummy"})
    phone.client.post("/api/shelf", json={"put": rummy})
    assert phone.shelf == [rummy]


def test_a_sheet_of_rounds_is_mended_and_ends_after_the_last(phone):
    phone.start("card-rounds", rounds=2)
    revision = phone.state["revision"]
    for status in (200, 409):
        assert phone.send("rounds", revision=revision, points=[5, 1, 9, 7]).status_code == status
    assert phone.do("rounds", points=[0, 8, 2, 3])["winners"] == [0]
    match = phone.do("rounds", points=[9, 1, 9, 7], round=1)
    assert (match["rounds"], match["winners"]) == ([[9, 1, 9, 7], [0, 8, 2, 3]], [0, 1])
    assert phone.do("undo")["rounds"][0] == [5, 1, 9, 7]
    assert phone.do("fixes", changes={"round:2:1": -3})["winners"] == [1]


@pytest.mark.parametrize(
    "body",
    [
        {"points": [1, 2, 3]},
        {"points": [1, 2.5, 3, 4]},
        {"points": [1, "2", True, 4]},
        {"points": [None] * 4},
        {"points": [10**6, 0, 0, 0]},
        {"points": [1, 2, 3, 4], "round": 2},
        {"points": [1, 2, 3, 4], "round": 0},
    ],
)
def test_a_round_that_makes_no_sense_changes_nothing(phone, body):
    phone.start("card-rounds")
    assert (phone.send("rounds", **body).status_code, phone.state["match"]["rounds"]) == (400, [])


def test_nobody_wins_by_staying_away(phone):
    phone.start("card-rounds")
    phone.do("rounds", points=[5, 6, None, 7])
    phone.do("rounds", points=[5, 6, 1, 7])
    assert phone.do("end")["winners"] == [0]
    phone.start(wins="lowest")
    phone.do("seats", out=2)
    for seat in (0, 1, 3):
        phone.do("points", seat=seat, points=9 - seat)
    assert phone.do("end")["winners"] == [3]


def test_with_no_points_the_players_are_asked(phone):
    phone.start()
    phone.do("actions", choice="spin")
    assert phone.do("end")["prompt"]["id"] == "winner"
    match = phone.do("actions", choice="player:1")
    assert (match["winners"], match["undo"]) == ([1], "naming the winner")


def test_a_team_wins_together_and_keeps_its_members_in_a_rematch(phone):
    phone.start("act-it-out", [*PLAYERS, "Zoe"])
    for seat, points in ((0, 3), (1, 2), (3, 2)):
        phone.do("points", seat=seat, points=points)
    phone.do("seats", out=0)
    assert phone.do("end")["winners"] == [1, 3]
    assert [player["team"] for player in phone.do("rematch")["players"]] == [1, 0, 1, 0]


def test_a_loss_together_is_told_as_one_everywhere(phone):
    phone.start("fruit")
    phone.do("actions", choice="spin")
    assert [choice["id"] for choice in phone.do("end")["prompt"]["choices"]] == [
        "everyone",
        "nobody",
    ]
    assert phone.do("actions", choice="nobody")["result"] == "We lost this time."
    for path in ("/history", "/history/1"):
        assert "We lost this time." in phone.client.get(path).text
    with phone.client.get("/export/games.csv") as export:
        assert export.text.count('"lost"') == 4


def test_a_point_leaves_the_spin_in_sight(phone, spins):
    phone.start()
    spins.append(4)
    phone.do("actions", choice="spin")
    assert [line["spin"] for line in phone.do("points", seat=0, points=1)["story"]] == [None, 4]


class Clocked(Phone):
    """A box whose time the test winds."""

    def __init__(self, folder):
        self.now = 0
        self.table = Table(Store(folder), clock=lambda: self.now)
        self.close, self._timekeeper = self.table.close, Timekeeper(self.table)
        super().__init__(self.table)

    def wait(self, seconds):
        for _ in range(seconds):
            self.now += 1
            self._timekeeper.tick()
        return self.state


def test_the_timer_rings_by_itself_and_survives_a_restart_paused(tmp_path):
    with closing(Clocked(tmp_path)) as box:
        box.start("act-it-out")
        assert box.wait(100)["countdown"] is None
        box.do("actions", choice="start")
        box.wait(20)
        box.do("actions", choice="point")
        assert box.wait(5)["countdown"] == {"seconds_left": 35, "is_running": True}
    with closing(Clocked(tmp_path)) as box:
        assert box.wait(100)["countdown"] == {"seconds_left": 40, "is_running": False}
        box.client.post("/api/pause", json={"paused": False})
        assert box.wait(39)["match"]["turn"] == 0
        match = box.wait(1)["match"]
        assert (match["turn"], match["story"][0]["cue"], match["players"][2]["score"]) == (
            1,
            "ring",
            1,
        )


def test_hands_and_feet_calls_by_itself_but_not_all_night(tmp_path):
    with closing(Clocked(tmp_path)) as box:
        box.start("hands-and-feet")
        assert box.wait(30)["match"]["depth"] == 0
        box.do("actions", choice="spin")
        assert box.wait(30)["match"]["depth"] == 4
        state = box.wait(2000)
        assert (state["match"]["depth"], state["countdown"]["is_running"]) == (101, False)
