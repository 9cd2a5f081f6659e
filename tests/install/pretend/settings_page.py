"""Asks for a network as the Settings page does: `settings_page.py NAME PASSWORD`.

It then holds the big button, and waits for the box to say how it went.
"""

import sys
import time

from phone import call
from pi import press

BIG_BUTTON = 17

asked = call("wifi/join", {"name": sys.argv[1], "password": sys.argv[2]})["pending"]
print("the box asks:", *asked["changes"], "with the mark", *asked["mark"])
time.sleep(5)
press(BIG_BUTTON, 6)
for _ in range(150):
    time.sleep(2)
    outcome = call("wifi")["outcome"]
    if outcome and outcome["name"] == "Grandma" and outcome["result"] == "joined":
        break
print("through the page:", call("settings")["latest"]["result"], outcome and outcome["result"])
