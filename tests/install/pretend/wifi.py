"""Asks the Wi-Fi service what the Settings page does: `wifi.py COMMAND [ARGUMENT...]`."""

import sys
import time

from firmware.network.wifi import Wifi

wifi = Wifi()


def join(what, name, password):
    began = time.monotonic()
    wifi.join(name, password)
    while wifi.outcome.result == "joining":
        time.sleep(1)
    print(f"{what}: {wifi.outcome.result} after {time.monotonic() - began:.0f} s")


def forget(name):
    wifi.forget(name)
    for _ in range(60):
        if not any(one.known and one.name == name for one in wifi.networks):
            print(f"forgot {name}")
            break
        time.sleep(1)


def networks(when):
    wifi.scan()
    time.sleep(20)
    for one in wifi.networks:
        words = [word for word in ("signal", "secured", "known", "in_use") if getattr(one, word)]
        print(f"{when}, [{one.name}]", *words)


def hotspot(name, password, kind):
    wifi.set_hotspot(name, password, kind == "open")


def facts(when):
    print(f"{when}, open: {wifi.hotspot_is_open}, nobody joined: {wifi.nobody_joined}")


if __name__ == "__main__":
    commands = (join, forget, networks, hotspot, facts)
    {command.__name__: command for command in commands}[sys.argv[1]](*sys.argv[2:])
