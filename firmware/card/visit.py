"""The look at the card at each start: first the Wi-Fi, then a copy to install, or settings."""

import shutil
import signal
import time
from contextlib import closing, suppress
from pathlib import Path

from companion.typed_text import person_key
from firmware import __version__
from firmware.card import early_screen, installer, news, wishes
from firmware.card.copies import Broken, Copy, as_numbers, copies_on
from firmware.card.early_screen import EarlyScreen
from firmware.card.installer import Outcome
from firmware.card.news import News
from firmware.network.service import known, scanning
from firmware.network.service.tools import HotspotError, nmcli

WORK = Path("/var/tmp/spinbox-card")  # not /tmp, which is in memory
RETRY_SECONDS = 60


class Visit:
    """`card` is the folder that a laptop shows as bootfs."""

    def __init__(self, card: Path) -> None:
        self._card = card
        self._news: list[News] = []
        self._wishes: list[wishes.Wishes] = []

    def run(self) -> None:
        news.ready_made()  # now, since installing takes away the file that it is in
        self._read_the_wishes()
        if newest := self._unpack_the_newest():
            (self._update if installer.is_installed() else self._install)(*newest)
            shutil.rmtree(WORK, ignore_errors=True)
        elif self._options and installer.is_installed():
            cause = installer.amend_the_config(self._options)
            if not cause:
                self._tick_off_the_options()
            self._tell(News("not-taken" if cause else "taken"), cause)
        elif self._news:
            news.tell(self._card, self._news)

    @property
    def _options(self) -> dict[str, str]:
        asked = (pair for one in self._wishes for pair in one.values.items())
        return {key: value for key, value in asked if key in wishes.OPTIONS}

    def _tell(self, latest: News, cause: str = "") -> None:
        news.tell(self._card, list(dict.fromkeys([latest, *self._news])), cause)

    def _read_the_wishes(self) -> None:
        for file in wishes.files_on(self._card):
            try:
                found = wishes.read(file)
            except wishes.Mistake as mistake:
                self._news.append(mistake.news)
                continue
            self._wishes.append(found)
            if name := found.values.get("wifi"):
                _remember_the_wifi(name, found.values.get("password", ""))
                found.tick_off(wishes.WIFI)
                self._news.append(News("taken"))

    def _tick_off_the_options(self) -> None:
        for one in self._wishes:
            one.tick_off(wishes.OPTIONS)

    def _unpack_the_newest(self) -> tuple[Copy, Path] | None:
        copies = copies_on(self._card)
        while copies:
            copy = copies.pop(0)
            if copy.top is not None and as_numbers(copy.version) < as_numbers(__version__):
                self._news.append(News("older", copy.path.name))
                copy.mark(".unused")
                continue
            shutil.rmtree(WORK, ignore_errors=True)
            try:
                source = copy.unpack(WORK)
            except Broken:
                self._news.append(News("broken", copy.path.name))
                copy.mark(".failed")
                continue
            for other in copies:
                other.mark(".unused")
            return copy, source
        return None

    def _update(self, copy: Copy, source: Path) -> None:
        """The old version plays on meanwhile, and shows the news."""
        self._tell(News("installing", copy.version))
        outcome = installer.install(source, self._options, lambda step: None)
        if outcome.could_not_download:
            self._tell(News("offline"), outcome.said)
        elif outcome.status:
            copy.mark(".failed")
            self._tell(News("undone"), outcome.said)
        else:
            self._celebrate(copy)

    def _install(self, copy: Copy, source: Path) -> None:
        """A box with no Spinbox has nothing better to do than to try again."""
        early_screen.turn_the_buses_on()
        self._tell(News("installing", copy.version))
        with closing(EarlyScreen(self._options)) as screen:
            outcome = self._try(source, screen, stuck_at=0)
            while outcome.could_not_download:
                self._tell(News("offline"), outcome.said)
                screen.show("offline")
                time.sleep(RETRY_SECONDS)
                outcome = self._try(source, screen, outcome.step)
            if outcome.status:
                self._tell(News("failed"), outcome.said)
                screen.show("failed")
                wait_to_be_switched_off()
                return
        self._celebrate(copy)
        if installer.REBOOT_FLAG.exists():
            installer.systemctl("reboot")

    def _try(self, source: Path, screen: EarlyScreen, stuck_at: int) -> Outcome:
        def show(step: int) -> None:
            if step >= installer.STARTING_THE_SERVICE:
                screen.close()
            elif step > stuck_at:
                screen.show("installing", step / installer.STEPS)

        return installer.install(source, self._options, show)

    def _celebrate(self, copy: Copy) -> None:
        """The installer's last words stay out of the note: they hold the hotspot's password."""
        self._tick_off_the_options()
        copy.mark(".installed")
        self._tell(News("installed", copy.version))


def wait_to_be_switched_off() -> None:
    """An SPI screen goes dark once no program holds its reset pin."""
    signal.pause()


def _remember_the_wifi(typed: str, password: str) -> None:
    """A network in reach gives its exact name, which a keyboard may have changed."""
    in_reach = {}
    with suppress(HotspotError, OSError):
        nmcli("radio", "wifi", "on")  # it is off if Imager was given no Wi-Fi
        in_reach = scanning.by_nmcli(nmcli, afresh=True)
    alike = [name for name in in_reach if person_key(name) == person_key(typed)]
    name = alike[0] if len(alike) == 1 else typed
    known.remember(name, password, in_reach.get(name), nmcli)
