"""Simulated people, and the real cards and tiles that they answer truthfully about."""
