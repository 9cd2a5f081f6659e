"""From a button's edges to the presses that count."""
