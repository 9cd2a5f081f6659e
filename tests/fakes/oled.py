"""SSD1306 and SH1106 controllers, each with its glass. They share no code with the product."""

import random
import threading

from PIL import Image, ImageChops

# For each bit, a table that turns a byte of display RAM into that row's pixel.
_ROW_OF_BIT = [bytes(255 * (byte >> bit & 1) for byte in range(256)) for bit in range(8)]


class Oled:
    """What both chips have in common: page addressing, contrast, power and orientation."""

    ram_width = 128
    arguments = dict.fromkeys((0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)

    def __init__(self, first_column=0):
        self.first_column = first_column  # the RAM column at the glass's left edge
        self.plugged = True
        self.bytes_received = 0  # on I2C, address and control bytes included
        self.times_switched_off = 0  # from lit to dark by command: a flicker, unless meant
        self.on_data = None  # called with no arguments after each write of pixels
        self._lock = threading.RLock()
        self.brown_out()

    def brown_out(self):
        """Lose power for a moment: dark, in page mode, with noise in RAM, and still answering."""
        with self._lock:
            noise = random.Random(0)
            self._ram = [bytearray(noise.randbytes(self.ram_width)) for _ in range(8)]
            self._pending = []
            self._page = self._column = 0
            self._switched_on = self._inverse = self._remapped = self._scans_up = False
            self.contrast, self.precharge, self.vcomh = 0x7F, 0x22, 0x20
            self._reset()

    def unplug(self):
        self.plugged = False
        self.brown_out()

    def replug(self):
        self.plugged = True

    @property
    def on(self):
        return self._switched_on and self._pump

    def image(self):
        """What someone looking at the glass sees: 128x64, mode "1"."""
        with self._lock:
            if not self.on:
                return Image.new("1", (128, 64))
            rows = b"".join(page.translate(row) for page in self._ram for row in _ROW_OF_BIT)
            image = Image.frombytes("L", (self.ram_width, 64), rows)
            if not self._remapped:
                image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
            if not self._scans_up:
                image = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
            if self._inverse:
                image = ImageChops.invert(image)
            return image.crop((self.first_column, 0, self.first_column + 128, 64)).convert("1")

    def shows(self, image):
        return self.image().tobytes() == image.tobytes()

    def commands(self, codes):
        with self._lock:
            for code in codes:
                self._pending.append(code)
                if len(self._pending) > self.arguments.get(self._pending[0], 0):
                    whole, self._pending = self._pending, []
                    self._obey(*whole)

    def data(self, data):
        with self._lock:
            self._store(bytes(data))
        if self.on_data:
            self.on_data()

    def _obey(self, code, *arguments):
        if code <= 0x0F:
            self._column = self._column & 0xF0 | code
        elif code <= 0x1F:
            self._column = self._column & 0x0F | (code & 0x0F) << 4
        elif 0xB0 <= code <= 0xB7:
            self._page = code & 7
        elif code == 0x81:
            self.contrast = arguments[0]
        elif code == 0xD9:
            self.precharge = arguments[0]
        elif code == 0xDB:
            self.vcomh = arguments[0]
        elif code in (0xA0, 0xA1):
            self._remapped = code == 0xA1
        elif code in (0xA6, 0xA7):
            self._inverse = code == 0xA7
        elif code in (0xC0, 0xC8):
            self._scans_up = code == 0xC8
        elif code in (0xAE, 0xAF):
            self.times_switched_off += self.on and code == 0xAE
            self._switched_on = code == 0xAF

    def _store(self, data):
        kept = data[: max(0, self.ram_width - self._column)]
        self._ram[self._page][self._column : self._column + len(kept)] = kept
        self._column += len(kept)


class Ssd1306(Oled):
    """Also stands for the SSD1309, which luma drives alike."""

    arguments = Oled.arguments | {0x20: 1, 0x8D: 1, 0x21: 2, 0x22: 2}

    def _reset(self):
        self._pump = False
        self._horizontal = False
        self._columns, self._pages = (0, 127), (0, 7)

    def _obey(self, code, *arguments):
        if code == 0x8D:
            self._pump = bool(arguments[0] & 4)
        elif code == 0x20:
            self._horizontal = arguments[0] & 3 == 0
        elif code == 0x21:
            self._columns, self._column = arguments, arguments[0]
        elif code == 0x22:
            self._pages, self._page = arguments, arguments[0]
        else:
            super()._obey(code, *arguments)

    def _store(self, data):
        if not self._horizontal:
            super()._store(data)
            return
        (left, right), (top, bottom) = self._columns, self._pages
        assert left <= self._column <= right <= 127, "the window is outside the RAM"
        while data:
            room = right + 1 - self._column
            super()._store(data[:room])
            data = data[room:]
            if self._column > right:
                self._column = left
                self._page = top if self._page == bottom else self._page + 1


class Sh1106(Oled):
    ram_width = 132
    arguments = Oled.arguments | {0xAD: 1}

    def __init__(self, first_column=2):
        super().__init__(first_column)

    def _reset(self):
        self._pump = True

    def _obey(self, code, *arguments):
        if code == 0xAD:
            self._pump = bool(arguments[0] & 1)
        else:
            super()._obey(code, *arguments)
