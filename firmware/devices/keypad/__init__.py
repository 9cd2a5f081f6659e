"""USB number pads."""
