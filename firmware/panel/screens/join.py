"""How a phone gets in: a QR code, and the same in words."""

from functools import lru_cache

from PIL import Image

from companion.i18n import msg_as
from firmware.network.addresses import Invitation
from firmware.panel.draw.canvas import HEIGHT, WIDTH, Canvas, misfit
from firmware.panel.draw.language import in_words
from firmware.panel.draw.text import BODY, SMALL

MOST_BYTES = 53  # version 3 is the largest that fits at two pixels a module
COLUMN = 66


def page_address(invitation: Invitation, hint: str) -> Image.Image:
    code = [msg_as("oled", "Code {code}", code=invitation.code)] if invitation.code else []
    if invitation.address:
        lines = [*_in_two(invitation.address), *code]
        return _with_code(invitation.link, msg_as("oled", "Scan me"), lines, hint)
    why = msg_as("oled", "No network yet, but the box plays without phones.")
    if invitation.is_loopback:
        why = msg_as("oled", "No QR code: Spinbox listens on this computer only.")
    canvas = Canvas()
    canvas.headline(8, code[0] if code else "Spinbox")  # a page behind a proxy still asks for it
    canvas.paragraph(why, 18, 52)
    canvas.centred(BODY, 54, hint)
    return canvas.image


def wifi(invitation: Invitation, hint: str) -> Image.Image:
    from segno.helpers import make_wifi_data

    name, password = invitation.wifi_name, invitation.wifi_password
    data = make_wifi_data(name, password or None, "WPA" if password else None)
    return _with_code(
        data,
        msg_as("oled", "Join Wi-Fi"),
        [name, *([msg_as("oled", "Password:"), password] if password else [])],
        hint,
    )


def _in_two(address: str) -> list[str]:
    if BODY.width(address) <= WIDTH - COLUMN:
        return [address]
    cuts = (index + 1 for index, letter in enumerate(address) if letter in ".:")
    cut = min(cuts, key=lambda cut: abs(cut - len(address) / 2 - 0.5), default=0)
    return [address[:cut], address[cut:]]


def _with_code(data: str, title: str, lines: list[str], hint: str) -> Image.Image:
    canvas = Canvas()
    left = COLUMN if len(data.encode()) <= MOST_BYTES else 0
    if left:
        canvas.image.paste(_qr(data))
    canvas.headline(5, title, left, fonts=(BODY, SMALL))
    rows = [
        (font, part)
        for line in map(in_words, lines)
        for font in [BODY if BODY.width(line) <= WIDTH - left else SMALL]
        for part in font.wrap(line, WIDTH - left)
    ]
    top = 11 + max(0, 42 - sum(font.height for font, _ in rows)) // 2
    for font, part in rows:
        canvas.centred(font, top, part, left)
        top += font.height
    if top > HEIGHT:
        misfit(" ".join(part for _, part in rows))
    if top <= 54:
        canvas.headline(59, hint, left, fonts=(BODY, SMALL))
    return canvas.image


@lru_cache(maxsize=2)
def _qr(data: str) -> Image.Image:
    """Dark on a lit square, since not every reader takes an inverted code."""
    import segno  # not before it is needed: a game in progress should not wait for it at start-up

    modules = segno.make(data, error="l", micro=False).matrix
    square, margin = Image.new("1", (HEIGHT, HEIGHT), 255), HEIGHT // 2 - len(modules)
    for y, row in enumerate(modules):
        for x, dark in enumerate(row):
            if dark:
                square.paste(
                    0, (margin + 2 * x, margin + 2 * y, margin + 2 * x + 2, margin + 2 * y + 2)
                )
    return square
