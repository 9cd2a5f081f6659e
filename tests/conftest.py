import gc
import random

import pytest
from hypothesis import HealthCheck, settings

from companion.store import Store
from companion.table import Table

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="run each campaign and tour in full")


def pytest_configure(config):
    seeded = settings.get_profile("seeded")
    settings.register_profile(
        "sized", seeded, max_examples=60 if config.getoption("--long") else 15
    )
    settings.load_profile("sized")


def pytest_collection_finish():
    gc.freeze()  # or each full collection would look through two thousand tests


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--long"):
        for item in items:
            if item.get_closest_marker("long"):
                item.add_marker(pytest.mark.skip(reason="./setup.sh long runs it"))
    # The slow folders go first, so that no worker is left with a long test at the end.
    slow = ("tests/web/browser/", "tests/faults/", "tests/product/", "tests/firmware/")
    items.sort(key=lambda item: [not item.nodeid.startswith(folder) for folder in slow])


@pytest.fixture
def rounds(request):
    """Picks the quick or the long size of a campaign."""
    return lambda quick, long: long if request.config.getoption("--long") else quick


@pytest.fixture
def spins():
    """Numbers put here come up first."""
    return []


@pytest.fixture
def open_table(tmp_path, spins):
    """Opens the test's data folder, as a restart would."""
    tables, dice = [], random.Random(1)

    def reopen(folder=tmp_path / "data"):
        for table in tables:
            table.close()
        tables.append(Table(Store(folder), lambda: spins.pop(0) if spins else dice.randint(1, 6)))
        return tables[-1]

    yield reopen
    for table in tables:
        table.close()


@pytest.fixture
def table(open_table):
    return open_table()
