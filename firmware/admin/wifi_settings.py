"""The Wi-Fi as a phone manages it."""

from functools import partial
from typing import Any

from companion.errors import BadInput, NotAllowed
from companion.i18n import msg, msg_as
from companion.model.snapshot import Notice
from companion.table import Table
from companion.table.approvals import Approvals
from firmware.admin.access import Access
from firmware.network.messages import Outcome, check_network
from firmware.network.wifi import Wifi

_WIFI = msg("Wi-Fi")


class WifiSettings:
    def __init__(self, table: Table, access: Access, approvals: Approvals) -> None:
        self._table, self._access, self._approvals = table, access, approvals
        self._is_joining = False

    def shown(self, afresh: bool = False) -> dict[str, Any]:
        wifi = self._access.wifi
        if not (wifi and wifi.can_join):
            return {"available": False, "has_hotspot": False, "networks": [], "outcome": None}
        if afresh:
            wifi.scan()
        outcome = wifi.outcome
        return {
            "available": True,
            "has_hotspot": wifi.available,
            "networks": [vars(one) for one in wifi.networks],
            "outcome": outcome and {"result": outcome.result, "text": in_words(outcome)},
        }

    def propose_joining(self, name: str, password: str) -> None:
        wifi = self._wifi()
        if fault := check_network(name, password):
            wrong_name = msg("A network's name has 1 to 32 plain letters, or fewer with accents.")
            wrong_password = msg("A Wi-Fi password has 8 to 63 characters.")
            raise BadInput(wrong_name if fault == "name" else wrong_password)

        def join() -> None:
            wifi.join(name, password)
            self._is_joining = True
            self._table.announce("wifi", Notice(_WIFI, in_words(Outcome(0, name, "joining"))))

        self._approvals.make([msg_as("oled", "Join the Wi-Fi “{name}”?", name=name)], join)

    def propose_forgetting(self, name: str) -> None:
        wifi = self._wifi()
        known = next((one for one in wifi.networks if one.name == name and one.known), None)
        if known is None:
            raise BadInput(msg("The box does not know that network."))
        if known.in_use and not wifi.available:
            raise BadInput(
                msg("The box has no hotspot, so it must keep the network that it is on.")
            )
        question = msg_as("oled", "Forget the Wi-Fi “{name}”?", name=name)
        self._approvals.make([question], partial(wifi.forget, name))

    def watch(self) -> None:
        """The phone loses the box during a join, so the OLED keeps the result until it is read."""
        outcome = self._is_joining and self._access.wifi and self._access.wifi.outcome
        if outcome and outcome.result != "joining":
            self._is_joining, text = False, in_words(outcome)
            if outcome.result == "joined" and (address := self._access.invitation().address):
                text = msg("{news} Its address is {address}.", news=text, address=address)
            self._table.announce("wifi", Notice(_WIFI, text, dismissible=True))

    def _wifi(self) -> Wifi:
        if not (self._access.wifi and self._access.wifi.can_join):
            raise NotAllowed(
                msg("Only an installed box with its own buttons can change its Wi-Fi.")
            )
        return self._access.wifi


def in_words(outcome: Outcome) -> str:
    name = outcome.name
    return {
        "joining": msg("The box is joining “{name}”. That can take a minute.", name=name),
        "joined": msg("The box is now on “{name}”.", name=name),
        "wrong-password": msg(
            "“{name}” did not take that password. Nothing has changed.", name=name
        ),
        "not-found": msg("The box could not find “{name}”. Nothing has changed.", name=name),
    }.get(outcome.result, msg("The box could not join “{name}”. Nothing has changed.", name=name))
