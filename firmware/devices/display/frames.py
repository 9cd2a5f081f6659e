"""Pack an image as the controller stores it, and find what differs between two frames.

A frame is 8 pages of 128 bytes. A byte is a column of 8 pixels, with bit 0 on top.
"""

from PIL import Image

WIDTH, HEIGHT, PAGES = 128, 64, 8

Frame = list[bytes]
Window = tuple[int, int, int, int]  # left, right, top, bottom; columns and pages, ends excluded

BLANK: Frame = [bytes(WIDTH)] * PAGES

# Aiming at a new window takes about as long as sending this many bytes, system calls included.
_WINDOW_COST = 40
_LONG_GAP = bytes(_WINDOW_COST)
# A quarter turn makes rows of the columns, so Pillow's own bit packer does all the work.
_TURNS = {0: Image.Transpose.ROTATE_270, 180: Image.Transpose.ROTATE_90}
_PAGE_SLICES = [slice(PAGES - 1 - page, None, PAGES) for page in range(PAGES)]


def pack(image: Image.Image, rotation: int) -> Frame:
    if image.mode != "1" or image.size != (WIDTH, HEIGHT):
        raise ValueError(f"A frame is 128x64 in mode 1, not {image.size} in mode {image.mode}.")
    columns = image.transpose(_TURNS[rotation]).tobytes()
    return [columns[page] for page in _PAGE_SLICES]


def unpack(frame: Frame) -> Image.Image:
    columns = bytearray(WIDTH * PAGES)
    for place, page in zip(_PAGE_SLICES, frame, strict=True):
        columns[place] = page
    return Image.frombytes("1", (HEIGHT, WIDTH), bytes(columns)).transpose(_TURNS[180])


def changes(old: Frame, new: Frame, *, tall: bool) -> list[Window]:
    """Windows that cover every changed byte. Without `tall`, each is one page high."""
    windows: list[Window] = []
    for page, after in enumerate(new):
        if after == old[page]:
            continue
        difference = (int.from_bytes(old[page]) ^ int.from_bytes(after)).to_bytes(WIDTH)
        left = WIDTH - len(rest := difference.lstrip(b"\0"))
        while rest:
            run, _, rest = rest.partition(_LONG_GAP)
            right = left + len(run.rstrip(b"\0"))
            if not (tall and _grow(windows, left, right, page)):
                windows.append((left, right, page, page + 1))
            left = WIDTH - len(rest := rest.lstrip(b"\0"))
    return windows


def _grow(windows: list[Window], left: int, right: int, page: int) -> bool:
    """Extend a window from the page above over these columns, if that beats a new window."""
    for index, (start, end, top, bottom) in enumerate(windows):
        if bottom == page:
            low, high = (left if left < start else start), (right if right > end else end)
            added = (high - low) * (page + 1 - top) - (end - start) * (page - top)
            if added <= right - left + _WINDOW_COST:
                windows[index] = (low, high, top, page + 1)
                return True
    return False
