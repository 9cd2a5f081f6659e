"""Names each message that is too long for the OLED: `python -m docs.tools.oled_fit fr`."""

import sys

from tests.tours.oled_words import listen

if __name__ == "__main__":
    problems = sorted(listen(sys.argv[1]).problems)
    print("\n".join(problems) or "Everything fits.")
    sys.exit(bool(problems))
