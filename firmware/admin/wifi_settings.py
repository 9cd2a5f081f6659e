"""The Wi-Fi as a phone manages it."""

from functools import partial
from typing import Any

from companion.errors import BadInput, NotAllowed
from companion.i18n import listed, msg, msg_as
from companion.model.snapshot import Notice
from companion.table import Table
from companion.table.approvals import Approvals
from companion.typed_text import person_key
from firmware.admin.access import NO_PASSWORDS_HERE, Access
from firmware.network.messages import Outcome
from firmware.network.names import check_network
from firmware.network.wifi import Wifi

_WIFI = msg("Wi-Fi")


class WifiSettings:
    """Shows the networks to a phone, and asks the box to join or forget one."""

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
            "open_network": self._access.is_exposed,
            "networks": [vars(one) for one in wifi.networks],
            "outcome": outcome and {"result": outcome.result, "text": self._told(outcome)},
        }

    def propose_joining(self, phone: str, name: str, password: str) -> None:
        wifi = self._wifi()
        if password and self._access.is_exposed:
            raise NotAllowed(NO_PASSWORDS_HERE)
        meant = self._named_like(name)
        if len(meant) > 1:
            names = listed([msg("“{name}”", name=one) for one in meant])
            raise BadInput(msg("Which network do you mean? There are {names}.", names=names))
        name = meant[0] if meant else name
        if fault := check_network(name, password):
            wrong_name = msg("A network's name has 1 to 32 plain letters, or fewer with accents.")
            wrong_password = msg("A Wi-Fi password has 8 to 63 characters.")
            raise BadInput(wrong_name if fault == "name" else wrong_password)

        def join() -> None:
            wifi.join(name, password)
            self._is_joining = True
            self._table.announce("wifi", Notice(_WIFI, in_words(Outcome(0, name, "joining"))))

        self._approvals.make(phone, [msg_as("oled", "Join the Wi-Fi “{name}”?", name=name)], join)

    def propose_forgetting(self, phone: str, name: str) -> None:
        wifi = self._wifi()
        known = next((one for one in wifi.networks if one.name == name and one.known), None)
        if known is None:
            raise BadInput(msg("The box does not know that network."))
        if known.in_use and not wifi.available:
            raise BadInput(
                msg("The box has no hotspot, so it must keep the network that it is on.")
            )
        question = msg_as("oled", "Forget the Wi-Fi “{name}”?", name=name)
        self._approvals.make(phone, [question], partial(wifi.forget, name))

    def watch(self) -> None:
        """The phone loses the box during a join, so the OLED keeps the result until it is read."""
        outcome = self._is_joining and self._access.wifi and self._access.wifi.outcome
        if outcome and outcome.result != "joining":
            self._is_joining, text = False, self._told(outcome)
            if outcome.result == "joined" and (address := self._access.invitation().address):
                text = msg("{news} Its address is {address}.", news=text, address=address)
            self._table.announce("wifi", Notice(_WIFI, text, dismissible=True))

    def _named_like(self, typed: str) -> list[str]:
        """A phone's keyboard adds capitals, spaces and curly apostrophes."""
        names = [one.name for one in self._wifi().networks]
        if typed in names:
            return [typed]
        return [name for name in names if person_key(name) == person_key(typed)]

    def _told(self, outcome: Outcome) -> str:
        meant = self._named_like(outcome.name) if outcome.result == "not-found" else []
        if meant and outcome.name not in meant:
            return msg("{news} Did you mean “{name}”?", news=in_words(outcome), name=meant[0])
        return in_words(outcome)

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
        "needs-password": msg("“{name}” needs a password. Nothing has changed.", name=name),
        "has-no-password": msg("“{name}” has no password, so leave that empty.", name=name),
        "mixed-security": msg(
            "“{name}” did not let the box in. If the password is right, "
            "set the router to WPA2 only.",
            name=name,
        ),
        "unsupported": msg("“{name}” needs a user name or WEP, which the box lacks.", name=name),
        "no-address": msg("“{name}” let the box in, but gave it no address.", name=name),
        "no-answer": msg("“{name}” did not answer in time. Move the box nearer.", name=name),
        "not-found": msg("The box could not find “{name}”. Nothing has changed.", name=name),
    }.get(outcome.result, msg("The box could not join “{name}”. Nothing has changed.", name=name))
