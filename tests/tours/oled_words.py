"""Draws all that the OLED can say, and names each message that does not fit.

`python -m docs.tools.oled_fit fr` does so for one language, for its translator.
"""

import random
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from unittest import mock

from companion.errors import SpinboxError
from companion.games import GAMES
from companion.i18n import Message, msg, msg_as, translate
from companion.model.setup import set_up
from companion.store import Store
from companion.table import Table, matches, moves, rewind, seat_moves
from firmware.admin.card_news import SETTING_UP
from firmware.admin.phone_settings import question_for
from firmware.admin.screens import KEEP_THIS_SCREEN
from firmware.config import HotspotSettings, Settings
from firmware.config.overrides import ON_PHONE, Overrides
from firmware.devices import HEADLINES
from firmware.network.addresses import Invitation
from firmware.panel import panel, picture
from firmware.panel.draw import canvas
from firmware.panel.draw.language import in_language
from firmware.panel.draw.text import BIG, BODY, BOLD, SMALL
from firmware.panel.input import gate
from firmware.panel.input.keymap import Press
from firmware.panel.input.ring import ring
from firmware.panel.menus import main, settings
from firmware.panel.modes import mode, number_entry, question
from firmware.panel.modes.fix_table import FixTable
from firmware.panel.modes.go_back import GoBack
from firmware.panel.modes.menu import Back, Change, Hold, Menu, PictureMenu
from firmware.panel.playback.pictures import Pictures
from firmware.panel.playback.story import Story
from firmware.panel.screens import approval, finish, join, menu, notices, pad, play, scores
from firmware.panel.screens.hands import Hands
from firmware.panel.screens.moment import moment_screen
from firmware.panel.screens.stage import spin_shown
from tests.support.rules import MAT
from tests.tours import oled

LONG_NAMES = ("Maximiliana", "Wolfgang Amadeus", "Émilie-Anne", "")
BLANK = canvas.Canvas().image
EVERY_HAND = (
    Hands(),
    Hands(one_button=True, has_undo=False),
    Hands(pad=True),
    Hands(has_undo=False),
)
BANNERS = (
    *(mode.NOT_THAT_KEY, gate.ONE_PRESS, gate.SAVING, gate.WAIT_FOR_IT, question.KEYS_SHOWN),
    *(picture.KEEP_HOLDING, number_entry.WHOLE_NUMBERS),
)
WAYS = (
    ("gargoyles", {"first": None}),
    ("gargoyles", {"mat": MAT, "rules": {"deck_size": 12}}),
    ("gargoyles", {"rules": {"spinner": "cardboard", "deck_size": 8}}),
    ("gargoyles", {"rules": {**GAMES["gargoyles"].little_kids, "deck_size": 12}}),
    ("gargoyles", {"keeping": "turns"}),
    ("gigamons", {}),
    ("gigamons", {"keeping": "pairs", "rules": GAMES["gigamons"].little_kids}),
    ("gigamons", {"keeping": "turns"}),
    ("any", {"rules": {"dice": 2}}),
    ("any", {"rules": {"rounds": 3}}),
    ("any", {"rules": {"faces": 0, "wins": "named"}}),
)


class Listener:
    """Hears every message that is put into words, and every text that does not fit."""

    def __init__(self):
        self.heard, self.problems, self._said = set(), set(), {}

    @contextmanager
    def listening(self):
        with (
            mock.patch("firmware.panel.draw.language.translate", self.words),
            mock.patch.object(canvas.log, "debug", self.misfit),
        ):
            yield

    def words(self, text, language, names):
        said = translate(text, language, names)
        if isinstance(text, Message):
            self._said[said.replace("\xa0", " ")] = text.id
            self.heard |= ids_in(text)
        return said

    def misfit(self, _, text):
        text = text.replace("\xa0", " ")
        matches = [said for said in self._said if said in text or text in said]
        parts = [said for said in matches if not any(said in o and said != o for o in matches)]
        named = " + ".join(f"“{self._said[said]}”" for said in parts)
        self.problems.add(f"{named} does not fit: {text}")


def ids_in(text):
    if not isinstance(text, Message):
        return set()
    return {(text.context, text.id)}.union(*map(ids_in, text.values.values()))


def listen(language):
    listener = Listener()
    with listener.listening():
        oled.every_screen(language)
        with in_language(language):
            for before, shown in situations():
                _draw_play(before, shown)
            _draw_menus()
            _draw_notices()
    return listener


def missing_letters(text):
    fonts = (SMALL, BODY, BOLD, BIG)
    return sorted({letter for letter in text for font in fonts if not font.can_draw(letter)})


@contextmanager
def _a_table(rng):
    with (
        TemporaryDirectory() as folder,
        closing(Table(Store(Path(folder)), lambda: rng.randint(1, 6))) as table,
    ):
        yield table


@cache
def situations():
    """From careless games, each snapshot that has something to say which none before it had."""
    rng, kept, known = random.Random(4), [], set()
    with _a_table(rng) as table:
        for (game, options), seats in product(WAYS, (4, 3)):
            before = table.snapshot
            matches.start(table, set_up(game, LONG_NAMES[:seats], **{"first": 0, **options}))
            for step in range(200):
                shown = table.snapshot
                if not (features := _features(shown)) <= known:
                    kept.append((before, shown))
                    known |= features
                if shown.playing.view.prompt is None:
                    break
                before = shown
                ends = step >= (12 if game == "any" or options.get("keeping") == "turns" else 150)
                with suppress(SpinboxError):
                    _play_carelessly(table, rng, ends)
    return kept


def _play_carelessly(table, rng, ends):
    playing, revision = table.snapshot.playing, table.snapshot.revision
    prompt, seat = playing.view.prompt, rng.randrange(len(playing.view.players))
    remedies = [one for one in playing.game.fixes.remedies(playing.state) if one.kind == "add"]
    leaves_or_returns = (
        seat_moves.come_back if playing.view.players[seat].out else seat_moves.sit_out
    )
    slips = (
        lambda: table.play(revision, seat_moves.go_on, table.draw),
        lambda: table.play(revision, seat_moves.go_on, table.draw),
        lambda: table.play(revision, seat_moves.name_turn, seat),
        lambda: table.play(revision, seat_moves.hand_over, seat, table),
        lambda: table.play(revision, leaves_or_returns, seat),
        lambda: table.play(revision, seat_moves.join, "Bartholomew"),
        lambda: remedies and table.play(revision, moves.remedy, rng.choice(remedies).id),
        lambda: rewind.undo(table, revision),
        lambda: rewind.redo(table, revision),
        lambda: rewind.go_back(table, playing.step.parent or playing.step.id, revision),
    )
    if ends and not prompt.closing:
        table.play(revision, moves.end)
    elif rng.random() < 0.25:
        rng.choice(slips)()
    else:
        table.play(
            revision,
            moves.choose,
            "tally" if prompt.id == "tally" else rng.choice(prompt.choices).id,
            table.draw,
        )


def _features(shown):
    playing = shown.playing
    view, has_number = playing.view, bool(spin_shown(playing))
    texts = [*view.reason, *playing.praise, *(remedy.label for remedy in view.remedies)]
    texts += (text for event in playing.step.events for text in (event.text, event.headline))
    if prompt := view.prompt:
        texts += (prompt.text, prompt.brief, prompt.ending, *(c.label for c in prompt.choices))
    lost = len(view.board.lost) > 1 if view.board and view.turn in view.board.lost else None
    found = {(has_number, message) for text in texts for message in ids_in(text)}
    return found | {
        shown.change,
        (lost, *((prompt.opens_turn, prompt.takes_a_round) if prompt else ())),
    }


def _draw_play(before, shown):
    playing, prompt = shown.playing, shown.playing.view.prompt
    for hands in EVERY_HAND:
        pictures, now = Pictures(before, hands, lambda cue: None), 0
        pictures.see(shown)
        pictures.tell(before, now, 0)
        while pictures.scene(now, is_covered=False):
            now += 1.5 if pictures.scene_queue.is_spinning else 3
        story = Story(shown, hands, playing.step.events, set())
        for page in range(story.page_count):
            story.page(page)
        for scene in story.in_sentences():
            scene.draw(0)
        scores.score_page(playing, 0, hands)
        finish.playing_again(playing, hands)
        if prompt:
            _draw_answers(playing, prompt, hands)
    scores.score_page(playing, 1)


def _draw_answers(playing, prompt, hands):
    answers = ring(prompt, hands.one_button, playing.view.remedies)
    for cursor in range(1, min(len(answers), 14)) if not hands.pad else (len(answers) - 1,):
        play.question(playing, prompt, answers, cursor, hands, True)
    if not prompt.usual:
        for offers in {False, prompt.may_go_on}:
            play.asking(playing, prompt, hands, offers)
    for choices in pad.keyed(prompt).values() if hands.pad else ():
        if len(choices) > 1:
            pad.whose(playing, choices)


def _draw_menus():
    wifi = mock.Mock(available=True)
    known = {"en": "English", "de": "Deutsch"}
    two_languages = mock.patch.object(settings, "languages", return_value=known)
    with _a_table(random.Random(1)) as table, two_languages:
        table.prefer(lambda old: old.with_players(LONG_NAMES[:3]))
        hotspot = Overrides(Settings(hotspot=HotspotSettings("Box", "a password")), is_stored=False)
        offered, drawn = main.Menus(table, lambda: None, wifi, "en", hotspot), set()

        def walk(hands=EVERY_HAND[0]):
            wifi.on_hotspot = not wifi.on_hotspot
            hotspot.change({"hotspot.open": wifi.on_hotspot})
            _walk(offered.main(table.snapshot, hands), hands, drawn, depth=0)

        walk(EVERY_HAND[1])
        for keeping in ("all", "pairs"):
            matches.start(table, set_up("gigamons", LONG_NAMES[:3], keeping=keeping))
            drawn.clear()
            walk()
        for game, answer in (("gargoyles", "spin"), ("gigamons", "pair:electromon")):
            mat = MAT if game == "gargoyles" else None
            matches.start(table, set_up(game, LONG_NAMES[:3], first=0, mat=mat))
            table.play(table.snapshot.revision, moves.choose, answer, table.draw)
            walk(EVERY_HAND[2])
            table.play(table.snapshot.revision, seat_moves.sit_out, 2)
            drawn.clear()
            table.play(table.snapshot.revision, seat_moves.join, "")
            rewind.undo(table, table.snapshot.revision)
            walk()
        table.play(table.snapshot.revision, moves.end)
        table.play(table.snapshot.revision, moves.remedy, "count:again")
        walk()
        rewind.undo(table, table.snapshot.revision)
        match = table.snapshot.playing.match.id
        matches.rematch(table, table.snapshot.revision)
        drawn.clear()
        walk(EVERY_HAND[1])
        matches.resume(table, match, table.snapshot.revision)
        drawn.clear()  # each fix now asks first
        walk()


def _walk(opened, hands, drawn, depth):
    if isinstance(opened, Back):
        opened = opened.then
    if isinstance(opened, Hold):
        menu.holding(opened.question, opened.icon, 0.5, hands)
    if not isinstance(opened, Menu) or depth > 6:
        return
    labels = [label for label, _ in opened.items]
    if (seen := (opened.title, *sorted(labels))) in drawn and depth:
        return
    drawn.add(seen)
    if isinstance(opened, GoBack):
        _draw_timeline(opened, hands, drawn, depth)
    for cursor in range(len(labels) if isinstance(opened, PictureMenu | FixTable) else 1):
        if not isinstance(opened, GoBack):
            replace(opened, cursor=cursor).draw(
                SimpleNamespace(hands=hands, shown=situations()[0][1]), 0
            )
    for label, work in opened.items:
        if label == "Gigamons":  # its first menus read like those of Gargoyles, but lead to others
            drawn.clear()
        if not isinstance(work, Change):
            try:
                _walk(work(), hands, drawn, depth + 1)
            except SpinboxError as refusal:
                notices.trouble_pages("", refusal.message)


def _draw_timeline(opened, hands, drawn, depth):
    present = mock.Mock(step=mock.Mock(id=opened.moments[-1].step), match=mock.Mock(id=2))
    for one, each, forwards in product(opened.moments, EVERY_HAND, (False, True)):
        long_ago = msg("{minutes} min {seconds} s ago", minutes=58, seconds=58)
        for marked in (False, True):
            marks = {
                "undone": marked,
                "hurried": marked,
                "ago": msg("{minutes} min ago", minutes=58),
            }
            moment_screen(replace(one, when=long_ago, **marks), present, each, forwards)
    opened = replace(opened, moments=[replace(one, hurried=False) for one in opened.moments])
    box = mock.Mock(hands=EVERY_HAND[1], open=lambda menu: _walk(menu, hands, drawn, depth))
    box.do = lambda work: isinstance(said := work(), str) and notices.with_banner(BLANK, said)
    opened.handle(box, Press("go", 0))
    for action, cursor in (("previous", 0), ("next", len(opened.moments) - 1)):
        replace(opened, cursor=cursor).handle(box, Press(action, 0))


def _draw_proposals():
    values = {"pad.device": ("none", "auto", "062a:4101"), "hotspot.name": ("Wolkenkuckuck " * 2,)}
    lines = [question_for(key, value) for key in ON_PHONE for value in values.get(key, (0, 1830))]
    lines += (
        question_for("web.table_code", False),
        KEEP_THIS_SCREEN,
        msg_as("oled", "Receive a backup of {size} MB?", size=1000),
        msg_as("oled", "Replace all games with a backup of {games}?", games="10000 parties"),
        msg_as("oled", "Put back {games} that were kept aside?", games="10000 parties"),
        msg_as("oled", "Delete an old set of {games} for good?", games="10000 parties"),
        msg_as("oled", "Join the Wi-Fi “{name}”?", name="W" * 10 + " FRITZ!Box 7590 XY"),
        msg_as("oled", "Forget the Wi-Fi “{name}”?", name="W" * 10 + " FRITZ!Box 7590 XY"),
    )
    pages = approval.pages_of(lines)
    for page in range(len(pages)):
        approval.request_page(pages, page, ("star", "fish"), 0.5, EVERY_HAND[0])


def _draw_notices():
    for text in (*BANNERS, *(hands.how_to_answer() for hands in EVERY_HAND)):
        notices.with_banner(notices.splash(), text, bottom=42)
    for headline in (
        *HEADLINES.values(),
        panel.NO_OLED,
        SETTING_UP,
        msg_as("oled", "Cannot start"),
    ):
        notices.trouble(headline, "")
    _draw_proposals()
    notices.splash(notices.UNPLUG)
    join.page_address(Invitation(code="12345678", is_loopback=True), "")
