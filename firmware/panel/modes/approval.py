"""A phone has asked for a change. The box names it, and a fresh hold of the big button agrees."""

from collections.abc import Sequence

from companion.i18n import msg_as
from companion.model.snapshot import Proposal
from firmware.panel.input.keymap import Press
from firmware.panel.modes.menu import Hold
from firmware.panel.modes.mode import Host
from firmware.panel.playback.scenes import NEVER, READING_SECONDS, Frame, in_turn


class AwaitingApproval(Hold):
    def __init__(self, proposal: Proposal, since: float) -> None:
        super().__init__("", "pencil", proposal.grant)
        self.proposal, self._since = proposal, since

    @property
    def patience(self) -> float:
        return NEVER  # the proposal is dropped in its own time

    def handle(self, box: Host, press: Press) -> None:
        if press.action != "go":
            box.do(self.proposal.drop)
        elif box.held_since is not None and box.held_since >= self._since:
            super().handle(box, press)

    def draw(self, box: Host, now: float) -> Frame:
        lines = self.proposal.lines
        page, turns_at = in_turn(len(lines), self._since, now, READING_SECONDS / 2)
        self.question = lines[page]
        if len(lines) > 1:
            self.question = msg_as(
                "oled", "{page}/{pages}: {line}", page=page + 1, pages=len(lines), line=lines[page]
            )
        image, changes_at = super().draw(box, now)
        return image, min(changes_at, turns_at)

    def words(self, box: Host) -> Sequence[str]:
        return *self.proposal.lines, msg_as("voice", "For yes, hold the big button.")
