"""Toddlers who have every button or a phone, and the parent's way back."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.figures import Figure, all_of, at_most, percentile
from tests.families.evenings import seeded_box
from tests.families.toddlers import Visit, toddler_visit

BOXES = (
    ("four buttons", 1000, {}),
    ("one button", 100, {"board": "one-button"}),
    ("a pad", 100, {"pad": True}),
)
_ON_A_PHONE = 1000


def measure(folder: Path) -> Iterator[Figure]:
    for where, toddlers, options in BOXES:
        visits, who = _visits(folder, toddlers, options), f"{toddlers:,} toddlers on {where}"
        presses, unseen = sum(one.presses for one in visits), sum(one.unseen for one in visits)
        what = f"{who}: presses that show nothing within 50 ms, of {presses:,}"
        yield at_most(what, unseen, 0)
        offs = sum(one.powered_off for one in visits)
        changed = sum(one.earlier_game_changed for one in visits)
        what = f"{who}: power-offs; earlier finished games changed"
        yield Figure(what, f"{offs}; {changed}", "0; 0", offs == changed == 0)
        yield from _way_back(who, visits)
    visits = _visits(folder, _ON_A_PHONE, {}, on_a_phone=True)
    yield from _way_back(f"{_ON_A_PHONE:,} toddlers on a phone", visits)


def _visits(folder: Path, count: int, options: dict, on_a_phone: bool = False) -> list[Visit]:
    visits = []
    with seeded_box(folder, **options) as (box, rng):
        for _ in range(count):
            box.powered_off = False
            visits.append(toddler_visit(box, rng, on_a_phone=on_a_phone))
    return visits


def _way_back(who: str, visits: list[Visit]) -> Iterator[Figure]:
    yield all_of(f"{who}: Go back gives the game exactly", [one.restored for one in visits])
    presses, taps = [one.presses_back for one in visits], [one.taps_back for one in visits]
    detail = f"median {median(presses):g}, worst {max(presses)}"
    yield at_most(
        f"{who}: presses to go back, in 95%",
        percentile(presses, 95),
        15 if "one button" in who else 9,
        "",
        detail,
    )
    rows = percentile([one.rows_off for one in visits], 95)
    detail = f"worst {max(taps)}; the sheet opens within {rows} rows of it in 95%"
    yield at_most(f"{who}: taps to go back, in 95%", percentile(taps, 95), 5, "", detail)
