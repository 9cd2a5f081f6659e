"""Installs and updates Spinbox from the files that were dragged onto its card.

At the first boot this runs from the ZIP itself, perhaps with no network. So it imports only what
Raspberry Pi OS Lite comes with, and its translations and pictures are ready-made in `words.json`.
"""
