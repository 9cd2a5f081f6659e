from types import SimpleNamespace

from companion.history.fairness import Spins
from web.pages.charts import BAR_HEIGHT, BOTTOM, LEFT, RIGHT, TOP, score_lines, spin_chart


def chart(*scores):
    return score_lines([SimpleNamespace(scores=row) for row in scores])


def test_a_higher_score_is_drawn_higher_and_a_later_step_further_right():
    drawn = chart((0, 0), (2, 0), (2, -2))
    assert drawn.ticks == [(-2, BOTTOM), (-1, 113), (0, 80), (1, 47), (2, TOP)]
    assert [line.path for line in drawn.lines] == [
        f"M{LEFT} 79.0H148V13.0H{RIGHT}",
        f"M{LEFT} 81.0H{RIGHT}V147.0H{RIGHT}",
    ]
    assert [line.end_y for line in drawn.lines] == [TOP, BOTTOM]


def test_equal_scores_do_not_hide_each_other():
    one, other = chart((0, 0), (1, 1)).lines
    assert one.path != other.path
    assert (one.end_x, other.end_x) == (RIGHT + 2, RIGHT + 15)


def test_the_line_of_a_player_who_joins_starts_there():
    late = chart((0, 0), (1, 0, 0), (1, 0, 1)).lines[2]
    assert (late.seat, late.path) == (2, f"M148 148.0H{RIGHT}V16.0H{RIGHT}")


def test_no_line_is_made_up_while_nobody_keeps_score():
    line = chart((0, 0), (1, 0), (None, None), (None, None), (2, 0)).lines[0]
    assert line.path == f"M{LEFT} 145.0H88V79.0H88M{RIGHT} 13.0H{RIGHT}"
    assert chart((None, None), (None, None), (3, 1)) is None
    assert chart((0, 0)) is None


def test_a_long_game_gets_few_enough_ticks_to_read():
    assert [score for score, _ in chart((0, 0), (20, -1)).ticks] == [0, 4, 8, 12, 16, 20]


def test_each_bar_is_as_tall_as_its_count():
    bars = spin_chart(Spins("Mia", (10, 5, 0, 5, 5, 5)))
    assert [height for _, _, height, _ in bars] == [BAR_HEIGHT, 35, 0, 35, 35, 35]
    assert {predicted for *_, predicted in bars} == {35}
