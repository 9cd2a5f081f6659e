"""Waits for the fake OLED to show the QR code of the config's hotspot."""

import time
from pathlib import Path

from PIL import Image

from firmware.config import load
from firmware.network.addresses import Invitation
from firmware.panel.screens.join import wifi

SQUARE = (0, 0, 64, 64)

hotspot = load(None).hotspot
code = wifi(Invitation(wifi_name=hotspot.name, wifi_password=hotspot.password), "").crop(SQUARE)
for _ in range(60):
    screen = Path("/run/fake-pi/screen").read_bytes()
    if screen and Image.frombytes("1", (128, 64), screen).crop(SQUARE).tobytes() == code.tobytes():
        print("the OLED has the Wi-Fi code")
        break
    time.sleep(1)
