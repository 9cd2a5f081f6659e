"""The Wi-Fi as a phone manages it."""

from functools import partial
from typing import Any

from companion.errors import BadInput, NotAllowed
from companion.proposals import Proposals
from companion.snapshot import Notice
from companion.table import Table
from companion.words import say, say_as
from firmware import network
from firmware.upkeep.access import Access

_WIFI = say("Wi-Fi")


class Networks:
    def __init__(self, table: Table, access: Access, proposals: Proposals) -> None:
        self._table, self._access, self._proposals = table, access, proposals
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
        if fault := network.check_network(name, password):
            wrong_name = say("A network's name has 1 to 32 plain letters, or fewer with accents.")
            wrong_password = say("A Wi-Fi password has 8 to 63 characters.")
            raise BadInput(wrong_name if fault == "name" else wrong_password)

        def join() -> None:
            wifi.join(name, password)
            self._is_joining = True
            self._table.announce(
                "wifi", Notice(_WIFI, in_words(network.Outcome(0, name, "joining")))
            )

        self._proposals.make([say_as("oled", "Join the Wi-Fi “{name}”?", name=name)], join)

    def propose_forgetting(self, name: str) -> None:
        wifi = self._wifi()
        known = next((one for one in wifi.networks if one.name == name and one.known), None)
        if known is None:
            raise BadInput(say("The box does not know that network."))
        if known.in_use and not wifi.available:
            raise BadInput(
                say("The box has no hotspot, so it must keep the network that it is on.")
            )
        question = say_as("oled", "Forget the Wi-Fi “{name}”?", name=name)
        self._proposals.make([question], partial(wifi.forget, name))

    def watch(self) -> None:
        """The phone loses the box during a join, so the OLED keeps the result until it is read."""
        outcome = self._is_joining and self._access.wifi and self._access.wifi.outcome
        if outcome and outcome.result != "joining":
            self._is_joining, text = False, in_words(outcome)
            if outcome.result == "joined" and (address := self._access.invitation().address):
                text = say("{news} Its address is {address}.", news=text, address=address)
            self._table.announce("wifi", Notice(_WIFI, text, dismissible=True))

    def _wifi(self) -> network.Wifi:
        if not (self._access.wifi and self._access.wifi.can_join):
            raise NotAllowed(
                say("Only an installed box with its own buttons can change its Wi-Fi.")
            )
        return self._access.wifi


def in_words(outcome: network.Outcome) -> str:
    name = outcome.name
    return {
        "joining": say("The box is joining “{name}”. That can take a minute.", name=name),
        "joined": say("The box is now on “{name}”.", name=name),
        "wrong-password": say(
            "“{name}” did not take that password. Nothing has changed.", name=name
        ),
        "not-found": say("The box could not find “{name}”. Nothing has changed.", name=name),
    }.get(outcome.result, say("The box could not join “{name}”. Nothing has changed.", name=name))
