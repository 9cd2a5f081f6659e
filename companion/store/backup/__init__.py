"""Checks a backup, and puts it in place of the stored games."""
