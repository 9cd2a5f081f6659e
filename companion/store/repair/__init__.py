"""Rescues the games from damaged files, and reports what was lost."""
