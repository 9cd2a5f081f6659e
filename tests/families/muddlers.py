"""A family that gives cards to the wrong child, and then puts that right."""

from companion.model.setup import set_up
from companion.table import matches
from tests.families.floor import RealMat
from tests.support import tables
from tests.support.rules import NAMES, Play


def muddling_gargoyles(table, rng, seats=3, one_in=5):
    """On a phone. Turns are forgotten, and cards go to the wrong child and are put right.

    Returns how many scores were shown as sure between turns, and how many of those were wrong.
    Nobody passes a villain on in a turn that is not entered, since Spinbox could not know of it.
    """
    floor, truth, sure, wrong = RealMat(rng, seats), Play("gargoyles", seats), 0, 0
    matches.start(
        table, set_up("gargoyles", NAMES[:seats], first=0, rules={"spinner": "cardboard"})
    )
    last_was_lost = False
    while truth.view.pile > seats:
        slip = rng.choice(("forgotten", "missed", "late")) if not rng.randrange(one_in) else ""
        seat, answers = truth.view.turn, _real_turn(truth, floor, rng, passes=not slip)
        is_a_card = len(answers) == 2 and answers[1] in ("card:gargoyle", "card:villain")
        view = table.snapshot.playing.view
        is_one_behind = view.prompt.opens_turn and (view.turn + 1) % seats == seat
        if slip == "missed" and not last_was_lost and not _has_doubts(view, seats):
            last_was_lost = True
            continue
        if last_was_lost and is_one_behind and is_a_card:  # it goes to the child who was missed
            tables.play(table, *answers)
            tables.change(table, "hand_over", seat)
        else:
            _put_right(table, seat)
            tables.play(table, answers[0])
            if slip == "late" and is_a_card:  # it goes to the next child, who has spun by now
                tables.change(table, "go_on")
                if table.snapshot.playing.view.turn != seat:
                    tables.play(table, "spin:1", answers[1])
                    tables.change(table, "hand_over", seat)
            elif not slip:
                tables.play(table, *answers[1:])
        last_was_lost = False
        players = table.snapshot.playing.view.players
        asked = table.snapshot.playing.view
        for other, (player, real) in enumerate(zip(players, truth.scores, strict=True)):
            if not player.unentered and (asked.prompt.opens_turn or other != asked.turn):
                sure, wrong = sure + 1, wrong + (player.score != real)
    return sure, wrong


def _has_doubts(view, seats):
    """With two players, a missed turn and a late card would look the same."""
    return seats == 2 and (view.unsure_seats or not view.prompt.opens_turn)


def _real_turn(truth, floor, rng, passes):
    answers, number = [], None
    while not answers or not truth.view.prompt.opens_turn:
        if truth.view.prompt.usual:
            answers.append(f"spin:{(number := rng.randint(1, 6))}")
        else:
            keeps = truth.view.prompt.id == "pass" and not passes
            answers.append("keep" if keeps else floor.answer_to(truth.view, number))
        floor.obey(truth.do(answers[-1]).story)
    return answers


def _put_right(table, seat):
    view = table.snapshot.playing.view
    if view.turn != seat or not view.prompt.opens_turn:
        tables.change(table, "name_turn", seat)
