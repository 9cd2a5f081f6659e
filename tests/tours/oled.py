"""Every screen, reached by playing."""

from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

from companion.errors import NotSaved
from companion.games.any_game.ready_made import READY_MADE
from companion.i18n import ENGLISH
from companion.model.snapshot import Notice
from companion.store import Store
from companion.store.database import FULL
from companion.table import Table, moves, people, seat_moves
from companion.table.approvals import Approvals
from firmware.admin.phone_settings import question_for
from firmware.config import Settings
from firmware.config.overrides import Overrides
from firmware.daemon import TIDYING_UP
from firmware.devices import HEADLINES
from firmware.devices.power import LOW_VOLTAGE
from firmware.network.addresses import Invitation
from firmware.panel.draw.language import in_language
from firmware.panel.screens import notices
from firmware.panel.wiring import Wiring
from tests.support.box import Box
from tests.support.rules import MAT, NAMES
from tests.support.tables import fix, play, start


@contextmanager
def box_with(language, *spins, known=False, **options):
    """A `known` box is past its first games, and so gives no help unasked."""
    with TemporaryDirectory() as folder:
        table = Table(Store(Path(folder)), iter(spins).__next__)
        for _ in range(3 * known):
            start(table)
        with closing(table), closing(Box(table, blind=True, language=language, **options)) as box:
            yield box, table


def starting(language):
    with in_language(language):
        yield "starting", notices.splash()
        yield "mending", notices.progress(TIDYING_UP, 0.42)
    with box_with(language, 5, 3, 4) as (box, table):
        yield "join", box.screen
        box.invitation = Invitation("192.168.100.123:8080", "482913")
        yield "join with a code", box.wait(3).screen
        box.invitation = Invitation("10.42.0.1", "", "Spinbox", "k7mfx3ptqa")
        yield "hotspot", box.wait(6).screen
        box.invitation = Invitation()
        yield "no network", box.wait(9).screen
        table.prefer(lambda old: old.with_players(NAMES))
        yield "which game", box.wait(0).tap("main").screen
        yield "who plays", box.pick("Gargoyles").tap("right").screen
        yield "picking names", box.pick("Pick names", "Mia", "Leo").screen
        yield "which way", box.tap("main").screen
        yield "how to start", box.pick_row(1).screen
        yield "who starts", box.tap("right", "right").screen
        yield "a switch", box.tap("right").screen
        yield "choosing a symbol", box.pick_row(5).tap("main", "right").screen
        yield "setting up", box.tap("undo", "undo").pick_row(0).screen
        yield "a first turn", box.answer("spin").answer("spin").settle().screen
        yield "a first question", box.answer("spin").settle().screen
        yield "help with it", box.wait(8).screen
        yield "a first answer", box.tap("right").screen


def gargoyles(language):
    with box_with(language, 4, 2, 6, 1, 3, 5, 2, known=True) as (box, table):
        start(table, players=NAMES)
        fix(table, {"gargoyles:0": 3, "villains:1": 12, "gargoyles:2": 12, "villains:3": 1})
        yield "your turn", box.settle().screen
        yield "hesitating", box.wait(12).screen
        yield "spinning", box.tap("main").wait(0.35).screen
        yield "too eager", box.tap("main").screen
        yield "the number", box.wait(5).screen
        yield "what is asked", box.tap("main").screen
        yield "an answer", box.tap("right").screen
        yield "a space", box.tap("left", "left").screen
        yield "what to do", box.answer("card:gargoyle").screen
        yield "show that again", box.settle().tap("left").screen
        yield "battle", box.answer("spin").answer("space:battle").screen
        yield "spin to battle", box.settle().screen
        yield "battle won", box.answer("spin").wait(3).screen
        yield "who gets it", box.answer("card:day").screen
        yield "passing", box.tap("right").screen
        yield "daytime", box.wait(1).tap("main").wait(3).screen
        yield "undone", box.settle().tap("undo").screen
        yield "skipped", box.answer("player:2").wait(5.5).screen
        yield "going on", box.answer("spin").wait(9).tap("main").screen
        yield "unsure score", box.wait(2).tap("main").answer("card:night").screen
        yield "menu", box.menu().screen
        yield "fix", box.pick("Fix").screen
        yield "fixing a player", box.tap("right", "right").screen
        yield "what they hold", box.tap("main", "right").screen
        yield "all this is right", box.tap("undo").pick_row(7).screen
        yield "go back", box.menu().pick("Go back").screen
        yield "players", box.menu().pick("Players").screen
        yield "scores", box.tap("undo", "undo").settle().scores().screen
        yield "sound", box.menu().pick("Sound").screen
        box.menu().pick("Power off").controls.drive("main", True)
        yield "power off", box.wait(2).screen
        box.controls.drive("main", False)
        start(table, players=NAMES)
        fix(table, {"villains:0": 10, "villains:1": 10, "gargoyles:2": 10, "skips:1": 1})
        table.play(table.snapshot.revision, seat_moves.name_turn, 2)
        fix(table, {"skips:1": 1, "skips:0": 1, "gargoyles:3": 1})
        table.play(table.snapshot.revision, seat_moves.sit_out, 3)
        yield "sitting out", box.wait(0).screen
        yield "time to count", box.menu().pick("End the game").insist().screen
        yield "a number to agree to", box.settle().screen
        yield "another number", box.tap("right").screen
        start(table, players=NAMES[:3])
        fix(table, {"gargoyles:0": 3, "villains:1": 2, "gargoyles:2": 10})
        yield "winner", box.wait(0).menu().pick("End the game").insist().wait(2).screen
        yield "why", box.wait(9).screen
        yield "praise", box.wait(3).screen
        yield "the finish", box.settle().screen
        yield "the offer to count", box.wait(4).screen
        yield "play again", box.tap("main").screen


def other_ways(language):
    with box_with(language, 1, 3, 5, 2, 6, 4, known=True) as (box, table):
        for name, symbol in zip(NAMES, ("butterfly", "fish", "moon", "flower"), strict=True):
            people.introduce(table, name, symbol, None)
        start(table, players=NAMES[:3], rules={"spinner": "cardboard"})
        yield "own spinner", box.settle().tap("right", "right").screen
        fix(table, {"gargoyles:0": 2, "gargoyles:2": 2})
        table.play(table.snapshot.revision, moves.end)
        yield "shared win", box.wait(2).screen
        start(table, mat=MAT, homes=[0, 12], rules={"spinner": "cardboard"})
        yield "which castle", box.answer("spin:6").tap("right").screen
        start(table, rules={"deck_size": 1})
        play(table, "spin", "card:night")
        yield "last lap", box.wait(3).screen
        yield "on a castle", box.answer("spin").settle().screen
        yield "an empty place", box.tap("left").screen
        start(table, players=NAMES, light=True)
        yield "just play", box.answer("spin").wait(6).screen
        yield "count", box.answer("@end").insist().answer("tally").settle().screen
        yield "counting", box.tap("right", "right", "right").screen
        table.play(table.snapshot.revision, moves.end)
        yield "no winner", box.wait(2).screen
        start(table)
        play(table, "spin")
        for _ in range(2):
            table.play(table.snapshot.revision, seat_moves.go_on, table.draw)
        yield "playing alone", box.settle().wait(12).screen
        yield "the flag", box.tap(*["left"] * 5).screen


def gigamons(language):
    with box_with(language, 5, known=True) as (box, table):
        start(table, "gigamons", ("Женя", "Zoë Łucja", "Σοφία"))
        yield "setting out tiles", box.wait(0).screen
        fix(table, {"elemons:0:pyromon": 1, "elemons:1:geomon": 2, "elemons:1:polymon": 1})
        fix(table, {"owner:pyromon": 2, "owner:aeromon": 2, "rock:1": 1})
        yield "flip", box.settle().screen
        yield "how to enter a pair", box.wait(20).screen
        yield "which pair", box.tap("left").screen
        yield "fixing tiles", box.menu().pick("Fix").tap("right", "right").screen
        yield "a pair", box.tap("undo", "undo").answer("pair:pyromon").screen
        yield "burn which", box.settle().screen
        yield "victim", box.tap("right", "right", "right").screen
        yield "burn", box.wait(1).tap("main").screen
        yield "three of a kind", box.wait(2.5).screen
        yield "steal", box.wait(2.5).screen
        yield "refill", box.wait(2.5).screen
        yield "lift the rock", box.wait(2.5).screen
        yield "place a rock", box.answer("pair:geomon").settle().screen
        yield "summon", box.answer("done").wait(4.5).screen
        yield "eyes shut", box.answer("pair:hydromon").wait(3).screen
        yield "peek", box.settle().screen
        yield "go back to tiles", box.menu().pick("Go back").screen
        start(table, "gigamons", light=True)
        play(table, "next")
        table.play(table.snapshot.revision, moves.end)
        play(table, "tally", "count:1", "count:1")
        yield "breaking a tie", box.settle().screen
        start(table, "gigamons", NAMES, keeping="pairs")
        yield "pairs only", box.settle().screen
        yield "whose pair", box.answer("pair:geomon").screen
        box.menu().pick("Go back")
        yield "go back to another game", box.walk(-1).screen
        start(
            table, "gigamons", ("Alexandra Petrovna", "Alexandra Petrova", "🦄🦄", "Émilie-Anne 🌸")
        )
        yield "a long name", box.settle().screen
        yield "awkward names", box.menu().pick("Players").screen
        yield "just spin", box.menu().pick("Just spin").screen
        yield "plain spin", box.settle().tap("main").settle().screen


def one_button(language):
    with box_with(language, 3, 2, board="one-button") as (box, table):
        start(table)
        yield "one button asks", box.answer("spin").settle().screen
        yield "one button picks", box.tap("main").screen
        box.wait(1).controls.drive("main", True)
        yield "one button holds", box.wait(0.9).screen
        box.wait(2.5).controls.drive("main", False)
        box.wait(100).tap("main")
        yield "one button goes on", box.wait(21).screen
        start(table, "gigamons")
        yield "one button flips", box.answer("miss").settle().screen
        yield "one button menu", box.menu().screen
        yield "one button starts", box.pick("New game", "Gargoyles").pick_row(0).screen


def pad(language):
    with box_with(language, 4, 6, 2, pad=True) as (box, table):
        start(table, players=NAMES)
        yield "pad gargoyles", box.answer("spin").settle().screen
        yield "pad passing", box.answer("space:battle").answer("spin").answer("card:villain").screen
        yield "pad menu", box.menu().screen
        start(table, light=True)
        yield "pad just play", box.answer("spin").settle().screen
        table.play(table.snapshot.revision, moves.end)
        yield "pad count", box.answer("tally").settle().tap("key1", "key2").screen
        start(table, "gigamons", NAMES[:3])
        fix(table, {"elemons:0:geomon": 1, "elemons:2:geomon": 1})
        yield "pad gigamons", box.answer("miss").settle().screen
        yield "pad whose tile", box.answer("pair:pyromon").settle().tap("key5").screen


def trouble(language):
    with box_with(language) as (box, table):
        start(table, "gigamons")
        yield "refused", box.settle().tap("undo").screen
        with mock.patch.object(Store, "save", side_effect=NotSaved(FULL)):
            yield "disk full", box.answer("miss").screen
        play(table, "miss")
        table.mend()
        yield "mended", box.settle().screen
        table.dismiss_report()
        table.announce("power", Notice(HEADLINES["power"], LOW_VOLTAGE))
        yield "low power", box.wait(0).screen
        table.announce("power", None)
        table.announce(
            "buttons", Notice(HEADLINES["buttons"], "GPIO17 is in use by another program.")
        )
        with closing(Box(table, language=language)) as restarted:
            yield "no buttons", restarted.screen


def any_game(language):
    six = (*NAMES, "Zoe", "Ben")
    with box_with(language, 3, 5, 2, 6, 1, 4, known=True) as (box, table):
        start(table, "any", NAMES[:3], rules={"title": "Snail race", "dice": 2, "target": 10})
        yield "two dice", box.answer("spin").wait(3).screen
        yield "one point", box.settle().tap("right").screen
        yield "a point given", box.tap("main").screen
        box.settle().tap("left", "main", "main")
        yield "entering points", box.tap(*["right"] * 9, "main", "left", "left").screen
        yield "target reached", box.tap("right", "right", "main").wait(2).screen
        words = ["red", "blue", "green", "Regenbogen", "basket", "crow"]
        start(table, "any", six, rules={"title": "Orchard", "faces": words, "wins": "named"})
        yield "words on the reel", box.answer("spin").wait(0.6).screen
        yield "a word", box.wait(3).screen
        yield "a long word", box.answer("spin").answer("spin").answer("spin").wait(3).screen
        table.play(table.snapshot.revision, moves.end)
        yield "who won", box.settle().tap("right").screen
        yield "everyone won", box.answer("everyone").wait(2).screen
        yield "the shelf", box.settle().tap("right", "right").screen
        start(table, "any", six, rules={"faces": 20, "wins": "lowest"})
        fix(table, {f"score:{seat}": score for seat, score in enumerate((7, 48, 125, -15, 96, 0))})
        yield "six players", box.settle().screen
        fix(table, {"score:0": 1250, "score:4": -99999})
        yield "six moments", box.settle().menu().pick("Go back").screen
        table.play(table.snapshot.revision, moves.end)
        yield "the lowest wins", box.settle().screen
    with box_with(language, known=True, pad=True) as (box, table):
        start(table, "any", six[:5], rules={"faces": 0})
        fix(table, {f"score:{seat}": 111 * seat + 98 for seat in range(5)})
        yield "pad points", box.settle().tap("key5", "seat2", "key1", "key5").screen


def ready_made(language):
    rules = {game.id: game.rules for game in READY_MADE}
    first_face = mock.patch("secrets.randbelow", return_value=1)
    with box_with(language, 2, 2, 2, known=True) as (box, table), first_face:
        start(table, "any", NAMES[:3], rules=rules["fruit"])
        yield "fruit", box.settle().tap("main").wait(1.2).screen
        table.play(table.snapshot.revision, moves.end)
        yield "did we win", box.settle().screen
        yield "lost together", box.answer("nobody").wait(2).screen
        yield "a ready-made game", box.settle().tap("right").screen
        start(table, "any", NAMES[:3], rules=rules["colours"])
        yield "a colour", box.settle().tap("main").wait(1.2).screen
        start(table, "any", NAMES[:3], rules=rules["hands-and-feet"])
        yield "hands and feet", box.answer("spin").wait(5).screen
        start(table, "any", NAMES, rules=rules["act-it-out"])
        yield "the timer", box.answer("start").wait(2).screen
        yield "paused", box.menu().tap("undo").wait(1).screen
        start(table, "any", NAMES[:3], rules=rules["card-rounds"])
        table.play(table.snapshot.revision, moves.enter_round, (12_500, 8, -40), None)
        yield "a sheet of rounds", box.settle().screen
        start(table, "any", NAMES[:2], rules={"faces": ["🦄", "🐙"]})
        yield "a face that cannot be drawn", box.settle().tap("main").wait(1.2).screen
        fix(table, {"score:0": 12_500, "score:1": -99_999})
        yield "long scores", box.settle().screen


def setting_up(language):
    with in_language(language):
        yield from notices.while_installing().items()
    speaker = mock.Mock(card="USB")

    def wiring(box):
        return Wiring(Overrides(Settings(), is_stored=False), box.display, box.controls, speaker)

    with box_with(language, wiring=wiring) as (box, _):
        box.panel.test_the_wiring()
        yield "the test pattern", box.wait(1).screen
        yield "each button in turn", box.tap("main").screen
        yield "did it beep", box.tap("main", "right", "right", "undo").screen
        yield "did it speak", box.tap("main").screen
        yield "a wrong wire", box.tap("main").wait(1).screen
        yield (
            "settings",
            box.wait(2).tap("main").menu().pick("Settings").tap("left", "left", "left").screen,
        )


def from_a_phone(language):
    with box_with(language, wifi=mock.Mock(nobody_joined=True)) as (box, table):
        yield "no phone has joined", box.wait(6).screen
        approvals, lines = Approvals(table, True), [question_for("display.rotation", 180)]
        with mock.patch("secrets.choice", return_value=("moon", "fish")):
            approvals.make("", [*lines, question_for("hotspot.name", "Spinbox")], list)
        yield "a phone asks for two things", box.wait(1).screen
        box.tap("main").wait(2).controls.drive("main", True)
        yield "a phone asks", box.wait(2).screen
        yield "confirmed", box.wait(1.2).screen


def every_screen(language=ENGLISH):
    chapters = (
        setting_up,
        starting,
        gargoyles,
        other_ways,
        gigamons,
        any_game,
        ready_made,
        one_button,
        pad,
        from_a_phone,
        trouble,
    )
    # Go back says how long ago each moment was.
    with mock.patch("time.time", return_value=1e9):
        return {name: image.convert("1") for part in chapters for name, image in part(language)}
