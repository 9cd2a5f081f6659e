"""The Pi's header: its pins, and the buttons that are wired to them."""
