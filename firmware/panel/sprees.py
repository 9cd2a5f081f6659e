"""Notices when the buttons are being played with, and remembers the step before that began."""

PAUSE_SECONDS = 2.5  # parts one player's presses from the next one's
REST_SECONDS = 10.0  # nobody is at the box any more
LONGEST_TURN = 12  # presses
MANY_SLIPS, MANY_PRESSES = 3, 25
CALM_TURNS = 3  # so many in a row are play, and not a toddler's luck


class Sprees:
    """A slip is a press that ordinary play seldom has: a refused one, an Undo, the menu.

    A toddler's first presses can look just like a turn, so a spree has several likely starts.
    """

    def __init__(self) -> None:
        self._last_edge = float("-inf")
        self._starts: list[int] = []  # the step at the last rest, and after each calm turn since
        self._paused_on: int | None = None
        self._presses = self._slips = self._calm_turns = self._run = 0
        self._slipped = self._told = False

    def pressed(self, now: float, step: int | None) -> None:
        """`step` is on the table as the button goes down."""
        pause, self._last_edge = now - self._last_edge, now
        if pause >= REST_SECONDS:
            self.end()
        elif pause >= PAUSE_SECONDS and step is not None:
            self._after_a_pause(step)
        if not self._starts and step is not None:
            self._starts, self._paused_on = [step], step
        self._presses += 1
        self._run += 1

    def released(self, now: float) -> None:
        self._last_edge = now

    def slip(self) -> None:
        self._slips += 1
        self._slipped = True

    def went_back(self) -> None:
        """That may have been the toddler too, so if the spree goes on, it is told again."""
        self._presses, self._slips, self._told = 0, 0, False

    def end(self) -> None:
        self._starts, self._presses, self._slips, self._calm_turns, self._run = [], 0, 0, 0, 0
        self._slipped = self._told = False

    def to_tell(self, step: int | None) -> list[int]:
        """The likeliest start first. Given once, when a spree is wild and has changed the table."""
        is_wild = self._slips >= MANY_SLIPS or self._presses >= MANY_PRESSES
        if self._told or not is_wild or self._starts in ([], [step]):
            return []
        self._told = True
        was_play = len(self._starts) > CALM_TURNS
        return self._starts[::-1] if was_play else self._starts

    def _after_a_pause(self, step: int) -> None:
        is_a_turn = not self._slipped and self._run <= LONGEST_TURN and step != self._paused_on
        self._calm_turns = self._calm_turns + 1 if is_a_turn else 0
        self._slipped, self._run, self._paused_on = False, 0, step
        if self._told and self._calm_turns > CALM_TURNS:
            self.end()
        elif is_a_turn and not self._told:
            self._starts = [*self._starts[-CALM_TURNS:], step]
            self._presses = self._slips = 0
