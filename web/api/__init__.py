"""The JSON API: its routes, the state that they answer with, and the live stream."""
