"""A real Gargoyles mat and a shuffled deck, and players who answer truthfully about them."""

# Assumed, since the rulebook gives neither: 36 spaces, of which 20 are claws and 6 are battles.
_SIDES = (
    "claw claw villain claw elisa claw villain claw",
    "claw claw villain claw elisa claw blank claw",
)
MAT = tuple(" ".join(f"castle {side}" for side in _SIDES * 2).split())
DECK = ["gargoyle"] * 14 + ["villain"] * 8 + ["elisa"] * 3 + ["day"] * 3 + ["night"] * 4


class RealMat:
    def __init__(self, rng, seats):
        self.rng, self.deck = rng, rng.sample(DECK, len(DECK))
        self.castles = [index for index, space in enumerate(MAT) if space == "castle"]
        self.pawns = self.castles[:seats]

    def answer(self, playing):
        self.obey(playing.step.events)
        return self.answer_to(playing.view, playing.step.spin)

    def answer_to(self, view, number):
        if view.prompt.id == "landing":
            return self._land(view, number)
        if view.prompt.id == "card":
            return f"card:{self.deck.pop()}"
        return self.rng.choice([choice.id for choice in view.prompt.choices if choice.id != "keep"])

    def obey(self, events):
        for event in events:
            if event.deed == "sunrise":
                self.pawns[event.seat] = self.castles[event.seat]
            elif event.deed == "flight":
                others = [castle for castle in self.castles if castle != self.pawns[event.seat]]
                self.pawns[event.seat] = self.rng.choice(others)

    def _land(self, view, number):
        index = (self.pawns[view.turn] + number) % len(MAT)
        space, taken = MAT[index], index in self.pawns
        self.pawns[view.turn] = index
        if space == "castle" and not (taken and self.deck):
            return "space:castle"
        if taken or space == "blank" or not (self.deck or space == "elisa"):
            return "nothing"
        if space == "claw":
            return f"card:{self.deck.pop()}"
        return "space:elisa" if space == "elisa" else "space:battle"
