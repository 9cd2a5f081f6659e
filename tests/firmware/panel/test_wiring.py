"""The box's test of its own wiring."""

from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest

from companion.model.setup import set_up
from companion.table import matches
from firmware.config import for_board
from firmware.config.overrides import Overrides
from firmware.panel.modes.wiring_test import ANSWER_SECONDS
from firmware.panel.wiring import FIRST_START, Wiring
from tests.support.box import Box


@pytest.fixture
def speaker():
    log = []
    return SimpleNamespace(
        card="USB", say=lambda text, *_: log.append(text), note_heard=log.append, log=log
    )


@pytest.fixture
def new_box(table, tmp_path, speaker):
    def new_box(board="reference"):
        overrides = Overrides(replace(for_board(board), data_dir=tmp_path))
        return closing(
            Box(
                table,
                board,
                wiring=lambda box: Wiring(overrides, box.display, box.controls, speaker),
            )
        )

    (tmp_path / FIRST_START).touch()
    return new_box


def told(box):
    return " ".join(notice.text for notice in box.wait(1).table.snapshot.notices)


def test_a_new_box_waits_for_someone_and_tests_itself_once(new_box, speaker):
    with new_box() as box:
        assert "testing its wiring" in told(box.wait(300))
        box.tap("left", "main", "left", "right", "undo", "main", "main")
        assert told(box) == "Everything works. Have fun!"
        assert ("good" in box.cues, speaker.log[1:]) == (True, [True])
        assert not told(box.wait(3).tap("main"))
    with new_box() as box:
        assert not told(box)


def test_each_fault_names_its_wire(new_box, speaker):
    with new_box() as box:
        box.controls.drive("undo", True)
        box.panel.test_the_wiring()
        box.wait(1).tap("main", "main", "right").wait(3 * ANSWER_SECONDS)
        for words in (
            "holds the Undo button on GPIO23 (header pin 16), it is stuck",
            "left button came on GPIO22 (header pin 15). Its wire belongs on GPIO27",
            "Nothing came from the right button on GPIO22",
            "buzzer was not heard. If there is one, it must join GPIO18 (header pin 12)",
            "speaker was not heard",
        ):
            assert words in told(box)
        assert "big button" not in told(box)
        assert speaker.log[1:] == [False]


def test_a_lone_button_is_named_before_it_is_needed(new_box, speaker):
    speaker.card = None
    with new_box("one-button") as box:
        assert "check the big button on GPIO17" in told(box)
        assert told(box.tap("main", "main")).startswith("No speaker was found")


def test_a_game_from_a_phone_ends_the_test_and_settings_brings_it_back(new_box, table, tmp_path):
    with new_box() as box:
        matches.start(table, set_up("gargoyles", ["Mia", "Leo"]))
        assert not told(box)
        assert not (tmp_path / FIRST_START).exists()
        revision = table.snapshot.revision
        box.settle().menu().pick("Settings", "Test the wiring")
        box.mash(25)
        assert table.snapshot.revision == revision
