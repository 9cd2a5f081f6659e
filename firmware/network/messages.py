"""All that passes between the daemon and the Wi-Fi service: four requests, and a status."""

import json
from contextlib import suppress
from dataclasses import asdict, astuple, dataclass, field
from functools import lru_cache

from firmware.config.values import network_name, network_password
from firmware.network.names import check_network

HOTSPOT_ADDRESS = "10.42.0.1"  # what NetworkManager gives a shared connection
LONGEST = 1024  # bytes in a request
STATUS_FILE = "status.json"  # beside the service's socket


@dataclass(frozen=True)
class Network:
    name: str
    signal: int  # 1 to 100, or 0 for a known network that is out of reach
    secured: bool  # by a password, which Enhanced Open has none of
    known: bool
    in_use: bool


@dataclass(frozen=True)
class Outcome:
    number: int  # rises with each join
    name: str
    result: str  # "joining", "joined", or the cause of a failure; see docs/api.md


@dataclass(frozen=True)
class Status:
    networks: tuple[Network, ...] = ()
    outcome: Outcome | None = None
    has_hotspot: bool = True
    is_open: bool = False
    nobody_joined: bool = False
    on_open_network: bool | None = None  # None until the service has looked

    def as_text(self) -> str:
        return json.dumps(asdict(self))


@lru_cache(maxsize=1)
def status_from(text: bytes) -> Status:
    try:
        facts = json.loads(text)
        networks = tuple(Network(**one) for one in facts.pop("networks"))
        outcome = facts.pop("outcome")
        return Status(networks, outcome and Outcome(**outcome), **facts)
    except (ValueError, TypeError, KeyError):  # no service, or another version's
        return Status()


@dataclass(frozen=True)
class Scan:
    pass


@dataclass(frozen=True)
class Join:
    number: int
    name: str
    password: str = field(repr=False)


@dataclass(frozen=True)
class Forget:
    name: str


@dataclass(frozen=True)
class SetHotspot:
    name: str
    password: str = field(repr=False)


Request = Scan | Join | Forget | SetHotspot


def encode(request: Request) -> bytes:
    return json.dumps([type(request).__name__, *astuple(request)]).encode()


def decode(data: bytes) -> Request | None:
    """None for anything but a sound request."""
    with suppress(ValueError, RecursionError):
        match json.loads(data):
            case ["Scan"]:
                return Scan()
            case ["Join", int(number), str(name), str(word)] if not check_network(name, word):
                return Join(number, name, word)
            case ["Forget", str(name)] if not check_network(name, ""):
                return Forget(name)
            case ["SetHotspot", str(name), str(word)]:
                return SetHotspot(network_name(name), network_password(word))
    return None
