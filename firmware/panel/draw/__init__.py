"""What every screen is drawn with: the canvas, type, icons and names."""
