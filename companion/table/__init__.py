"""The one owner of the match, and the commands that change it, one module for each area."""

from companion.table.table import Table

__all__ = ["Table"]
