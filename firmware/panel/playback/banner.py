"""A word about the last press, shown for a moment over whatever is on the screen."""

from firmware.panel.draw.canvas import HEIGHT
from firmware.panel.playback.scenes import Frame
from firmware.panel.screens.notices import with_banner

SECONDS = 1.2


class Banner:
    def __init__(self) -> None:
        self._text, self._until, self._shaken = "", float("-inf"), False

    def show(self, text: str, now: float) -> None:
        self._text, self._until, self._shaken = text, now + SECONDS, not self._shaken

    def make_way(self, now: float) -> None:
        self._until = min(self._until, now)

    def over(self, frame: Frame, now: float, bottom: int = HEIGHT) -> Frame:
        if now >= self._until:
            return frame
        return with_banner(frame[0], self._text, self._shaken, bottom), min(frame[1], self._until)
