"""What the box shows and says by itself after a change, and when."""
