"""The real panel on mock pins and a display in memory, with a clock that the test winds."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from firmware.config import for_board
from firmware.devices.controls import Controls
from firmware.devices.display.oled import VirtualDisplay
from firmware.network.addresses import Invitation
from firmware.panel.input.keymap import SEAT_KEYS, keys_for
from firmware.panel.menus.main import Menu
from firmware.panel.modes.menu import Hold
from firmware.panel.panel import Panel
from firmware.panel.screens.hands import MENU

NEVER = float("inf")
# Where a parent finds the rows that the menu does not show at first.
GROUPS = {
    **dict.fromkeys(("Resume", "Just spin"), "New game"),
    **dict.fromkeys(("Invite a phone", "Sound", "Language", "Power off"), "Settings"),
    "Symbols": "Players",
}


class Box:
    """With `pad`, a number pad is plugged in, and the driver uses nothing else.

    Set `sync_seconds` to make each change of the table take that long, as on a slow card.
    A `blind` box keeps each `frame` but spares the emulated glass, for long simulations.
    A `threaded` box starts each errand on a real thread, and goes on drawing and taking presses.
    """

    def __init__(
        self,
        table,
        board="reference",
        display=None,
        pad=False,
        blind=False,
        threaded=False,
        **options,
    ):
        self.table, self.now = table, 1000.0
        self.cues, self.powered_off, self.presses = [], False, 0
        self.invitation = Invitation("192.168.1.23")
        self.display = display or VirtualDisplay()
        self.sync_seconds, self._errands = 0.05 * threaded, []
        self._worker = ThreadPoolExecutor(1) if threaded else None
        self.frame, self._show, self.display.show = None, self.display.show, self._drawn
        self._is_blind = blind
        settings = for_board(board)
        self.controls = Controls(settings, self._edge, virtual=True)
        self.controls.play = self.cues.append
        self.loses_edges = True
        self.pad = pad or not self.controls.names
        if self.pad:  # the virtual pad is there once a key has been used
            self.controls.drive("key0", True)
            self.controls.drive("key0", False)
        self.loses_edges = False
        parts = (self.display, self.controls, settings.display, lambda: self.invitation)
        self.said = []  # each with its time
        self.plays_sounds, self.sounds, self.hushes = False, [], 0
        if wiring := options.get("wiring"):  # a maker, since it needs the parts above
            options["wiring"] = wiring(self)
        self.panel = Panel(table, *parts, self._power_off, self.now, **{"speaker": self, **options})
        self._at_once, self.controller.send = self.controller.send, self._send
        self.wait(0)

    def close(self):
        self.controls.close()
        if self._worker:
            self._worker.shutdown()

    def say(self, text, language, volume):
        self.said.append((self.now, text))

    def get_ready(self, text, language, volume):
        pass

    def play(self, sound, volume):
        self.sounds.append(sound)

    def hush(self):
        self.hushes += 1

    def heard(self):
        """What has been said since this was last asked."""
        said, self.said = self.said, []
        return [text for _, text in said]

    def _power_off(self):
        self.powered_off = True

    def _edge(self, edge):
        if not self.loses_edges:
            self.panel.on_edge(replace(edge, at=self.now))

    def _drawn(self, frame):
        self.frame = frame
        if not self._is_blind:
            self._show(frame)

    def _send(self, errand):
        if self.sync_seconds:
            finish = self._worker.submit(errand.run).result if self._worker else errand.run
            self._errands.append((self.now + self.sync_seconds, errand, finish))
        else:
            self._at_once(errand)

    def wait(self, seconds):
        """Wakes the panel only when it asks to be, as its loop does."""
        end = self.now + seconds
        self.panel.on_snapshot(self.table.snapshot, self.now)
        while True:
            due = self.panel.tick(self.now)
            assert due > self.now
            done = self._errands[0][0] if self._errands else NEVER
            if min(due, done) > end:
                break
            self.now = min(due, done)
            if done <= due:
                _, errand, finish = self._errands.pop(0)
                finish()
                self.panel.on_errand_done(errand, self.now)
        self.now = end
        return self

    def press(self, button, seconds=0.08):
        self.presses += 1
        self.controls.drive(button, True)
        self.wait(seconds)
        self.controls.drive(button, False)
        return self.wait(0.1)

    def tap(self, *buttons):
        for button in buttons:
            self.press(button)
        return self

    def hold(self, button):
        return self.press(button, 1.0)

    def insist(self):
        """The long hold that confirms."""
        return self.press(self.big, 3.1)

    def mash(self, times, gap=0.2):
        for _ in range(times):
            self.press(self.big).wait(gap)
        return self

    def settle(self):
        """Waits, as a family would, until the screen has said all that it has to say."""
        self.wait(1.1)
        while self.controller.scene_queue.frame(self.now):
            self.wait(1)
        return self.wait(0.3)

    def answer(self, choice):
        return self.settle().enter(choice)

    def enter(self, choice):
        """Enters a choice at once, by its key or by the shortest way round the ring."""
        prompt = self.prompt
        if choice in (prompt.obvious, prompt.suggested):
            return self.tap(self.big)
        if self.pad:
            return self.tap(*self._keys(choice))
        answers = self.question.ring(self.controller)
        ids = [item and item.id for item in answers]
        if choice in ids:
            return self._go_round(ids.index(choice), len(ids))
        wanted = next(one for one in prompt.choices if one.id == choice)
        self._go_round([item and item.presses for item in answers].index(wanted.presses), len(ids))
        whose = self.controller.mode
        return self._step_and_choose(whose.choices.index(wanted) - whose.cursor, len(whose.choices))

    def _go_round(self, index, count):
        prompt, cursor = self.prompt, self.question.cursor
        if self.controller.one_button:
            a_tap_plays = prompt.usual or prompt.suggested or prompt.up_next is not None
            if not self.controller.mode.covers and a_tap_plays:
                self.hold("main")
                cursor = 1
        elif prompt.believed:
            cursor, count = cursor or 1 + prompt.believed.number, 2 * count
        return self._step_and_choose(index - cursor, count)

    def _step_and_choose(self, steps, count):
        steps %= count
        if self.controller.one_button:
            return self.tap(*["main"] * steps).hold("main")
        back = count - steps
        return self.tap(*(["right"] * steps if steps <= back else ["left"] * back), "main")

    def scores(self):
        """Opens the score pages, which lie to the right between turns."""
        return self.tap("right")

    def _keys(self, wanted):
        prompt = self.prompt
        if any((choice.number or 0) > 9 for choice in prompt.choices):
            number = next(choice.number for choice in prompt.choices if choice.id == wanted)
            return [*(f"key{digit}" for digit in str(number)), "enter"]
        for key, choices in keys_for(prompt).items():
            for choice in choices:
                if choice.id == wanted:
                    return [key] if len(choices) == 1 else [key, SEAT_KEYS[choice.seat]]
        raise AssertionError(f"{wanted} has no key")

    def menu(self):
        """Opens the menu from the resting screen, with one press."""
        if self.pad:
            return self.tap("dot")
        return self.insist() if self.controller.one_button else self.hold("undo")

    def pick(self, *labels):
        """Chooses in open menus by what the rows say."""
        for label in labels:
            if self.controller.opened[-1].title is MENU and label in GROUPS:
                self._open_the_group(label)
            found = [index for index, row in enumerate(self.rows) if label in row]
            assert found, f"{label} is not among {self.rows}"
            self.pick_row(found[0])
        return self

    def _open_the_group(self, label):
        if not any(label in row for row in self.rows):
            self.pick(GROUPS[label])

    def pick_row(self, index):
        """By the shortest way."""
        count, keys = len(self.rows), self.controller.opened[-1].keys
        if self.pad and index < len(keys) and keys[index]:
            return self.tap(f"key{keys[index]}")
        steps = (index - self.controller.opened[-1].cursor) % count
        if self.controller.one_button and not self.pad:
            return self.tap(*["main"] * steps).hold("main")
        down, up = ("key2", "key8") if self.pad else ("right", "left")
        is_forwards = 2 * steps <= count and not (self.pad and any(keys))
        return self.tap(
            *([down] * steps if is_forwards or not steps else [up] * (count - steps)), self.big
        )

    def walk(self, way):
        """One step along the timeline: -1 is earlier, and 1 is later."""
        if not self.controller.hands.lone:
            keys = ("key4", "key6") if self.pad else ("left", "right")
            return self.tap(keys[way > 0])
        if self.controller.mode.forwards != (way > 0):
            self.hold("main").pick_row(1)
        return self.tap("main")

    def go_back_here(self):
        """To the lit step of the timeline. A question that needs a hold is left open."""
        return self.hold("main").pick_row(0) if self.controller.hands.lone else self.tap(self.big)

    def go_back_to(self, step):
        self.menu().pick("Go back")
        while self.lit.step != step:
            self.walk(1 if step > self.lit.step else -1)
        return self.go_back_here()

    @property
    def prompt(self):
        return self.controller.shown.playing.view.prompt

    @property
    def question(self):
        return self.controller.resting

    @property
    def lit(self):
        mode = self.controller.mode
        return mode.moments[mode.cursor]

    @property
    def big(self):
        return "enter" if self.pad else "main"

    @property
    def controller(self):
        return self.panel.controller

    @property
    def wants_a_hold(self):
        return isinstance(self.controller.mode, Hold)

    @property
    def rows(self):
        top = self.controller.opened[-1] if self.controller.opened else None
        return [row.replace("\xa0", " ") for row, _ in top.items] if isinstance(top, Menu) else []

    @property
    def view(self):
        return self.table.snapshot.playing.view

    @property
    def asks(self):
        return (self.view.turn, self.view.prompt.id)

    @property
    def screen(self):
        return self.frame if self._is_blind else self.display.image()
