"""Visits to every screen and page, which the tests check and `docs/tools/` photographs."""
