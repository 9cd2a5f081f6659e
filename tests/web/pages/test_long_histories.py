"""Pages stay small, however many games and names there are."""

from companion.history import fairness
from tests.support.tables import play, start


def test_is_it_rigged_shows_the_latest_and_leads_to_the_rest(table, client):
    for faces in range(2, 4 + fairness.MOST_SPINNERS):
        start(table, "any", rules={"faces": faces})
        play(table, "spin")
    for number in range(fairness.MOST_PLAYERS + 2):
        start(table, players=(f"Child {number}", "Leo"))
        play(table, "spin")
    page = client.get("/rigged").text
    assert page.count("Spinner: ") == fairness.MOST_SPINNERS
    assert ("Child 9" in page, "Child 1<" in page, "10 spins" in page) == (True, False, False)
    assert "11 spins" in page  # everybody's, with those of the six-sided die of Any game
    assert "Child 1<" in client.get("/rigged?player=child 1").text
    assert f"/rigged?skip={fairness.MOST_SPINNERS}" in page
    assert "skip=" not in client.get(f"/rigged?skip={fairness.MOST_SPINNERS}").text
