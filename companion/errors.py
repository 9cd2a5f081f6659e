"""What can go wrong. Each message is a sentence for a parent."""


class SpinboxError(Exception):
    """Something was refused, and nothing changed."""

    @property
    def message(self) -> str:
        """The sentence as it was given, which can still be translated."""
        return self.args[0] if self.args else ""


class BadInput(SpinboxError):
    """The request is malformed, or against the rules."""


class StaleRevision(SpinboxError):
    """The table has moved on since the sender last saw it."""


class NoSuchMatch(SpinboxError):
    """No stored game has that number."""


class NotAllowed(SpinboxError):
    """This box cannot confirm that kind of change."""


class NotSaved(SpinboxError):
    """The disk took no write."""


class StoreRefused(SpinboxError):
    """The data folder or a backup cannot be used at all."""


class Damaged(SpinboxError):
    """Stored bytes are not what was written."""


class Busy(SpinboxError):
    """Someone else's request has to end first."""
