"""The shapes that stand for the players."""

from companion.words import say_as

# In the order in which seats get them.
SYMBOL_NAMES = {
    "star": say_as("symbol", "Star"),
    "heart": say_as("symbol", "Heart"),
    "triangle": say_as("symbol", "Triangle"),
    "square": say_as("symbol", "Square"),
    "moon": say_as("symbol", "Moon"),
    "butterfly": say_as("symbol", "Butterfly"),
    "fish": say_as("symbol", "Fish"),
    "flower": say_as("symbol", "Flower"),
}
SYMBOLS = tuple(SYMBOL_NAMES)
