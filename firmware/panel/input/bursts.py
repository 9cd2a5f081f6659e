"""The gate's memory of the present burst of presses, which may change the table once."""

from companion.timings import QUIET_SECONDS
from firmware.panel.input.keymap import Action

_NEVER = float("inf")


class Burst:
    """A burst lasts until the buttons have been quiet for a second."""

    def __init__(self) -> None:
        self.in_a_burst = False  # the latest press came hard on the one before
        self._last_press = self._shut_until = -_NEVER
        self._quiet = QUIET_SECONDS
        self._spent = self._mashing = False
        self._spin_from, self._spin_is_owed = _NEVER, False

    def pressed(self, now: float, action: Action) -> None:
        if action in ("back", "menu"):  # neither is the second half of an entry
            self._quiet = QUIET_SECONDS
        self.in_a_burst = now < self._last_press + self._quiet
        self._last_press = now
        if not self.in_a_burst:
            self.start_afresh()
        elif action != "go" and not self._spin_is_owed:
            self._spin_from = _NEVER

    def start_afresh(self) -> None:
        self.in_a_burst = self._spent = self._mashing = self._spin_is_owed = False
        self._quiet, self._spin_from = QUIET_SECONDS, _NEVER

    def shut(self, until: float) -> None:
        """Nothing counts before then, however quiet it has been."""
        self._shut_until = max(self._shut_until, until)

    def acted(self, now: float, quiet: float = QUIET_SECONDS) -> None:
        """This burst has had its one change."""
        self._spent, self._spin_from, self._spin_is_owed = True, _NEVER, False
        self._last_press = max(self._last_press, now)
        self._quiet = QUIET_SECONDS if self._mashing else quiet

    def admits(self, now: float, spins: bool = False) -> bool:
        """A refused press spends its burst, so that a burst of any length stays one."""
        is_spent = self._spent and now < self._last_press + self._quiet
        if now >= self._shut_until and (not is_spent or (spins and now >= self._spin_from)):
            return True
        self.refused(now)
        return False

    def refused(self, now: float) -> None:
        self._spent = self._mashing = True
        self._last_press, self._quiet = max(self._last_press, now), QUIET_SECONDS

    def someone_is_choosing(self) -> None:
        """A parent on the small buttons is not repeating what a phone has just entered."""
        self._shut_until = -_NEVER

    def someone_else_stepped(self, now: float) -> None:
        """The child who is still pressing gets the new spin, once."""
        self._spin_from, self._spin_is_owed = now, True

    def spin_after(self, moment: float) -> None:
        """From then on, this burst may also spin: a child often starts just after a parent's OK."""
        if not self._mashing:
            self._spin_from = moment
