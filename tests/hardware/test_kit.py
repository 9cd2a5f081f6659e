"""The files that a builder prints, and the list that they order from."""

import math
import re
from itertools import combinations
from pathlib import Path

import pytest

from hardware import drilling
from hardware.case import check, mesh


@pytest.mark.parametrize("part", check.PARTS)
def test_each_stl_file_is_of_the_present_model_and_can_be_printed(part):
    text = check.MODEL.with_name(f"{part}.stl").read_text()
    assert text.startswith(check.stl_title()), "python -m hardware.case.check --files"
    assert mesh.faults(mesh.read_stl(text)) == []


def test_the_template_is_full_size_and_its_parts_leave_each_other_room():
    assert 'width="180mm" height="245mm" viewBox="0 0 180 245"' in drilling.draw()
    for one, other in combinations(drilling.holes(), 2):
        assert math.dist((one.x, one.y), (other.x, other.y)) > (one.room + other.room) / 2 + 5


def test_the_total_is_the_sum_of_the_parts():
    page = (Path(__file__).parents[2] / "hardware/README.md").read_text()
    *prices, total = re.findall(r"^\|.*\| \**(\d+)\** \|$", page, re.M)
    assert len(prices) > 8
    assert sum(map(int, prices)) == int(total)
