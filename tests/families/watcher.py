"""Reads the OLED's frames as an eye would: by finding the shapes of digits and symbols in them."""

import re
from contextlib import contextmanager
from functools import cache, lru_cache
from unittest import mock

from firmware.panel.draw.icons import icon, shrunk, symbol
from firmware.panel.draw.text import Font
from firmware.panel.modes.question import Question
from firmware.panel.screens.stage import BOTTOM, number_in_question

_SIGNS = {**{str(digit): str(digit) for digit in range(10)}, "-": "minus"}


def _rows(image):
    pixels = image.convert("L").tobytes()
    return [pixels[y * image.width : (y + 1) * image.width] for y in range(image.height)]


def _shape(picture):
    return _rows(picture.crop(picture.getbbox()))


def places_of(shape, rows):
    """The left edge of each copy of a shape, down to its last pixel."""
    key = len(shape) // 2
    for y in range(len(rows) - len(shape) + 1):
        x = -1
        while (x := rows[y + key].find(shape[key], x + 1)) >= 0:
            if all(rows[y + n].startswith(line, x) for n, line in enumerate(shape)):
                yield x


def height_of(draw, frame):
    """Of the tallest copy on the stage of what `draw(height)` gives, or 0."""
    rows = _rows(frame)[:BOTTOM]
    shapes = (_shape(draw(height)) for height in (40, 32, 24, 18, 16))
    return next((len(shape) for shape in shapes if any(True for _ in places_of(shape, rows))), 0)


def number_shown(frame):
    """The large digit on the stage, if there is one."""
    return next((n for n in range(10) if number_height(frame, n) >= 30), None)


def number_height(frame, number):
    return height_of(lambda height: shrunk(f"digit-{number}", height), frame)


@cache
def _signs():
    """Each with a dark column on either side, so that no part of a symbol passes for one."""
    drawn = (
        (sign, icon(f"{face}-{name}")) for sign, name in _SIGNS.items() for face in ("wide", "slim")
    )
    return [
        (sign, _rows(one.crop((-1, 0, one.width + (sign == "-"), one.height))))
        for sign, one in drawn
    ]


@lru_cache(maxsize=64)
def _read(foot, seats):
    rows = [foot[y : y + 128] for y in range(0, len(foot), 128)]
    turned_over = [bytes(255 - pixel for pixel in row) for row in rows]
    found = sorted(
        (x, sign, len(shape))
        for sign, shape in _signs()
        for lit in (rows, turned_over)
        for x in places_of(shape, lit)
    )
    scores = [
        "".join(sign for x, sign, _ in found if x * seats // 128 == seat) for seat in range(seats)
    ]
    return scores, {height for _, _, height in found}


def scores_shown(frame, seats):
    """Each seat's score as text, and the heights of the digits."""
    return _read(frame.crop((0, BOTTOM, 128, 63)).convert("L").tobytes(), seats)


class Watcher:
    def __init__(self):
        self.seconds = self.with_scores = 0
        self.digit_heights, self.symbol_heights, self.number_heights = set(), set(), set()
        self.words_a_turn = []
        self._words, self._drawn = 0, []
        self._last = self._turn = self._settled = None

    @contextmanager
    def watching(self, box):
        show = box.display.show

        def look(frame):
            show(frame)
            self._look(box, frame)

        def spy(method):
            def noting(font, *details):
                self._drawn.append(next(one for one in details if isinstance(one, str)))
                return method(font, *details)

            return noting

        self._last = None
        with (
            mock.patch.object(box.display, "show", look),
            mock.patch.multiple(Font, draw=spy(Font.draw), doubled=spy(Font.doubled)),
        ):
            yield

    def _look(self, box, frame):
        controller, drawn, self._drawn = box.controller, self._drawn, []
        if self._last:
            since, had_scores = self._last
            self.seconds += box.now - since
            self.with_scores += (box.now - since) * had_scores
        playing = controller.shown.playing
        if not (playing and playing.view.prompt and controller.mode.shows_scores):
            self._last = None
            return
        view, scene = playing.view, controller.scene_queue.frame(box.now)
        if not (scene and not controller.mode.covers and controller.scene_queue.is_spinning):
            self._settled = view  # while the reel turns, the scores of before are shown
        scores, heights = scores_shown(frame, len(view.players))
        self._last = box.now, any(scores == _scores(one) for one in (view, self._settled))
        self.digit_heights |= heights
        is_at_rest = not scene and isinstance(controller.mode, Question)
        if (spun := number_in_question(playing)) and not controller.scene_queue.is_spinning:
            self.number_heights.add(number_height(frame, spun))
        elif is_at_rest and view.prompt.opens_turn and not controller.mode.covers:
            mark = playing.match.symbols[view.turn]
            self.symbol_heights.add(height_of(lambda height: symbol(mark, height), frame))
        self._count_words(box, playing, drawn)

    def _count_words(self, box, playing, drawn):
        """The most on one screen, from one child's first prompt to the next one's."""
        if playing.view.prompt.opens_turn and playing.step.id != self._turn:
            self.words_a_turn += [self._words] * (self._turn is not None)
            self._turn, self._words = playing.step.id, 0
        if box.controller.pictures.help_since(box.now)[0] is None:
            self._words = max(self._words, len(re.findall(r"[^\W\d]+", " ".join(drawn))))


def _scores(view):
    return [str(player.score) for player in view.players]
