"""Plays the pure rules, with no table and no disk."""

import random
from itertools import product

from companion.games import GAMES
from companion.i18n import translate
from companion.model.setup import set_up

NAMES = ("Mia", "Leo", "Ada", "Ben")
# Made up: nobody has told us the real mat.
MAT = ("castle", "claw", "villain", "blank", "elisa", "claw") * 4


class Play:
    def __init__(
        self, game, seats=2, *, first=0, light=False, mat=None, homes=None, keeping=None, **rules
    ):
        self.game = GAMES[game]
        self.setup = set_up(
            game,
            NAMES[:seats],
            first=first,
            rules=rules,
            light=light,
            mat=mat,
            homes=homes,
            keeping=keeping,
        )
        self.story = []
        self.state = self.game.start(self.setup, self.story)
        self._viewed = self._view = None

    def do(self, *choices):
        """A drawn spin is written with its number, as "spin:4"."""
        for choice in choices:
            offered = {c.id for c in self.view.prompt.choices if not c.spins}
            drawn = {c.id for c in self.view.prompt.choices if c.spins}
            assert choice in offered or choice.split(":")[0] in drawn, (choice, offered)
            self.story = []
            self.state = self.game.apply(self.state, choice, self.story)
        return self

    def fix(self, changes, checked=None):
        """A pile that is set is a test's short cut, and so is checked unless it says otherwise."""
        assert changes.keys() <= {fact.id for fact in self.game.fixes.facts(self.state)}
        self.story = []
        self.state = self.game.fixes.correct(self.state, changes, self.story)
        if checked or (checked is None and "pile" in changes):
            self.state = self.game.fixes.confirm(self.state)
        return self

    def seat(self, verb, *details):
        """One of the game's `Seating` moves, by name."""
        self.story = []
        self.state = getattr(self.game.seating, verb)(self.state, *details, self.story)
        return self

    def remedy(self, *remedies):
        for remedy in remedies:
            assert remedy in [offered.id for offered in self.game.fixes.remedies(self.state)]
            self.story = []
            self.state = self.game.fixes.remedy(self.state, remedy, self.story)
        return self

    def end(self):
        self.state = self.game.end(self.state, self.story)
        return self

    def agree(self):
        """Gives every number of the count as Spinbox believes it."""
        while self.view.prompt and self.view.prompt.suggested:
            self.do(self.view.prompt.suggested)
        return self

    @property
    def view(self):
        """Worked out once for each state, which is frozen."""
        if self._viewed is not self.state:
            self._viewed, self._view = self.state, self.game.view(self.state)
        return self._view

    @property
    def asks(self):
        return (self.view.turn, self.view.prompt.id)

    @property
    def choices(self):
        return [choice.id for choice in self.view.prompt.choices]

    @property
    def scores(self):
        return [player.score for player in self.view.players]

    @property
    def said(self):
        return " ".join(translate(event.text, names=NAMES) for event in self.story)

    @property
    def reason(self):
        return " ".join(translate(line, names=NAMES) for line in self.view.reason)

    def holds(self, seat):
        return {kind: n for kind, n in self.view.players[seat].holds.items() if n}

    def extra(self, name):
        return [player.extras[name] for player in self.view.players]


def icons_in_play():
    """The name of every picture that turns up in a few random games."""
    found, rng = set(), random.Random(1)
    for game, light in product(GAMES, [False] * 5 + [True]):
        play = Play(game, 3, first=None, light=light and "turns" in GAMES[game].keepings)
        for _ in range(300):
            view = play.view
            found |= {item.icon for item in play.story}
            found |= {badge.icon for player in view.players for badge in player.badges}
            if view.prompt:
                found |= {choice.icon for choice in view.prompt.choices}
                play.do(any_choice(play, rng))
    return found - {""}


def any_choice(play, rng):
    choice = rng.choice(play.view.prompt.choices)
    return f"{choice.id}:{rng.randint(1, 6)}" if choice.spins else choice.id
