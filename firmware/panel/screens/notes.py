"""What to do on the table: a sentence and its picture, in the room that a question leaves."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from PIL.Image import Image

from companion.games.view import Event
from firmware.panel.draw.canvas import WIDTH, Canvas, in_parts
from firmware.panel.draw.icons import has_icon, icon
from firmware.panel.draw.text import BODY, BOLD, SMALL

ROW = 16  # a picture's height, and two lines of the smallest type


@dataclass(frozen=True)
class Note:
    icon: str
    text: str  # already in words
    event: Event | None = None


Page = tuple[Note, ...]


@dataclass(frozen=True)
class Backdrop:
    """A screen that is whole but for a box kept free for notes."""

    image: Image
    left: int
    top: int
    bottom: int
    right: int = WIDTH
    picture_at: tuple[int, int] | None = None  # where the box is too small to hold it too
    is_loud: bool = False  # no question above it wants the eye first

    def parts(self, note: Note) -> list[Note]:
        if not SMALL.keeps_words_whole(note.text, self.right - self._text_left(note)):
            note = replace(note, icon="")  # a long word needs the picture's room
        texts = in_parts(note.text, self.right - self._text_left(note), self.bottom - self.top)
        return [replace(note, text=text) for text in texts]

    def pages(self, notes: Iterable[Note]) -> list[Page]:
        """In their order, and two to a page where both are short."""
        pages: list[Page] = []
        for note in notes:
            if pages and len(pages[-1]) == 1 and all(map(self._fits_a_row, (*pages[-1], note))):
                pages[-1] += (note,)
            else:
                pages += ((part,) for part in self.parts(note))
        return pages

    def showing(self, page: Page) -> Image:
        canvas = Canvas()
        canvas.image.paste(self.image)
        height = (self.bottom - self.top) // max(1, len(page))
        for row, note in enumerate(page):
            top, left = self.top + row * height, self._text_left(note)
            if has_icon(note.icon):
                beside = ((self.left + left - 2) // 2, top + height // 2)
                canvas.icon(note.icon, *(self.picture_at or beside))
            fonts = (BOLD, BODY, SMALL) if self.is_loud and len(page) == 1 else (BODY, SMALL)
            canvas.paragraph(note.text, top, top + height, left, self.right, fonts)
        return canvas.image

    def _text_left(self, note: Note) -> int:
        beside = has_icon(note.icon) and not self.picture_at
        return self.left + (icon(note.icon).width + 2 if beside else 0)

    def _fits_a_row(self, note: Note) -> bool:
        if self.picture_at or self.bottom - self.top < 2 * ROW:
            return False
        is_low = not has_icon(note.icon) or icon(note.icon).height <= ROW
        width = self.right - self._text_left(note)
        is_short = len(in_parts(note.text, width, ROW)) == 1
        return is_low and is_short and SMALL.keeps_words_whole(note.text, width)
