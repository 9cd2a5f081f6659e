"""A phone has asked for a change. The box shows all of it, and then a fresh hold agrees."""

from collections.abc import Sequence

from PIL.Image import Image

from companion.i18n import msg_as
from companion.model.snapshot import Proposal
from firmware.panel.input.keymap import Action, Press
from firmware.panel.modes.menu import Hold
from firmware.panel.modes.mode import Host
from firmware.panel.playback.scenes import NEVER
from firmware.panel.screens.approval import pages_of, request_page


class AwaitingApproval(Hold):
    """Each press turns a page, and only a hold that begins on the last one counts."""

    def __init__(self, proposal: Proposal, since: float) -> None:
        super().__init__("", "", proposal.grant)
        self.proposal, self._since = proposal, since
        self._pages, self._page = pages_of(proposal.lines), 0

    @property
    def patience(self) -> float:
        return NEVER  # the proposal is dropped in its own time

    @property
    def _has_more(self) -> bool:
        return self._page < len(self._pages) - 1

    def lone_button(self, box: Host, held: bool, now: float) -> Action:
        return "go" if self._has_more else super().lone_button(box, held, now)

    def handle(self, box: Host, press: Press) -> None:
        if self._has_more and press.action in ("go", "next"):
            self._page += 1
        elif press.action != "go":
            box.do(self.proposal.drop)
        elif box.held_since is not None and box.held_since >= self._since:
            super().handle(box, press)

    def words(self, box: Host) -> Sequence[str]:
        if self._has_more:
            return self._pages[self._page], msg_as("voice", "Press the big button for more.")
        return self._pages[self._page], msg_as("voice", "For yes, hold the big button.")

    def _screen(self, box: Host, held: float) -> Image:
        return request_page(self._pages, self._page, self.proposal.mark, held, box.hands)
