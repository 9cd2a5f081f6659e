"""A real, shuffled box of Gigamons tiles, and players who answer truthfully about it."""

from dataclasses import asdict
from itertools import combinations

from companion.games.gigamons.state import KINDS


class RealTiles:
    def __init__(self, rng, memory=0.5):
        """`memory` is how often a player knows where a pair is, and does not just guess."""
        self.rng, self.memory = rng, memory
        self.pile = list(KINDS) * 6
        rng.shuffle(self.pile)
        self.grid = []
        self.partner = None
        self.refill()

    def refill(self):
        while self.pile and len(self.grid) < 9:
            self.grid.append(self.pile.pop())

    def counts(self):
        return tuple((self.grid + self.pile).count(kind) for kind in KINDS)

    def pairs(self):
        return [two for two in combinations(self.grid, 2) if two[0] == two[1] or "polymon" in two]

    def answer(self, prompt):
        return self.answer_to(asdict(prompt))

    def answer_to(self, prompt):
        """The same, for a prompt as the API gives it."""
        if prompt["id"] == "flip":
            self.refill()
            return self._flip()
        if prompt["id"] == "partner":
            return f"kind:{self.partner}"
        if prompt["id"] == "floramon":
            return f"kind:{self.pile.pop()}"
        return self.rng.choice([c["id"] for c in prompt["choices"] if c["id"] != "skip"])

    def _flip(self):
        knows = self.pairs() and self.rng.random() < self.memory
        two = list(self.rng.choice(self.pairs()) if knows else self.rng.sample(self.grid, 2))
        if two[0] != two[1] and "polymon" not in two:
            return "miss"
        for kind in two:
            self.grid.remove(kind)
        if "polymon" not in two:
            return f"pair:{two[0]}"
        two.remove("polymon")
        self.partner = two[0]
        return "pair:polymon"
