"""What the box and the phones say and play: the spoken script, and the tunes."""
