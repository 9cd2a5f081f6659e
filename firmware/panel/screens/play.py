"""The screens of a turn: the question, with or without help, and the ring of answers."""

from collections.abc import Sequence

from PIL.Image import Image

from companion.games.view import Choice, Prompt
from companion.i18n import msg, msg_as
from companion.model.snapshot import Playing
from firmware.panel.draw.canvas import WIDTH, in_parts
from firmware.panel.draw.icons import symbol
from firmware.panel.draw.language import in_words
from firmware.panel.draw.names import about
from firmware.panel.draw.text import LEFT, PRESS, RIGHT, SMALL
from firmware.panel.input.ring import GAP, SKIP, has_no_answers
from firmware.panel.screens import pad, stage
from firmware.panel.screens.choices import choice_words, picture_of
from firmware.panel.screens.hands import MENU, OK, PICK, Hands
from firmware.panel.screens.notes import Backdrop, Note
from firmware.panel.screens.pictures import can_draw, drawn, joined

_WHY, _MORE = msg_as("oled", "Why?"), msg_as("oled", "More")
_SCORES, _CHANGE = msg_as("oled", "Scores"), msg_as("oled", "Change")


def with_help(playing: Playing, prompt: Prompt, hands: Hands) -> Image:
    """The question at rest, and what the buttons do."""
    is_keyed = hands.pad and prompt.up_next is None and not prompt.takes_a_round
    if is_keyed and (keys := pad.keyed(prompt)):
        return pad.question(playing, prompt, keys).image
    return stage.asked(playing, prompt, _buttons(playing, prompt, hands))


def backdrop(playing: Playing, prompt: Prompt, hands: Hands) -> Backdrop:
    """The same, with room for a sentence."""
    return stage.beside(playing, stage.lead(playing), _buttons(playing, prompt, hands))


def question(
    playing: Playing,
    prompt: Prompt,
    ring: Sequence[Choice | None],
    cursor: int,
    hands: Hands,
    helps: bool,
) -> Image:
    """The answer under the cursor, large, between its neighbours. None is the resting place."""
    chosen, match = ring[cursor], playing.match
    line = choice_words(chosen, match.names, match.symbols) if chosen else in_words(prompt.brief)
    if chosen and (chosen.number is not None or chosen is GAP):
        line = in_words(prompt.brief)
    confirm = hands.other(OK) if hands.lone else hands.tap(OK)
    if helps and chosen is not GAP and SMALL.width(f"{line}   {confirm}") <= WIDTH:
        line = f"{line}   {confirm}"
    canvas, y, left = stage.set_stage(playing, line), stage.floor_of(playing, line) // 2, 0
    if lead := _lead(playing, prompt, chosen):
        canvas.put(lead, lead.width // 2, y)
        left = lead.width + 1
    picked, middle = picture_of(chosen, match.symbols, 2), (left + WIDTH) // 2
    if chosen and chosen.icon and chosen.seat is not None:
        picked = joined([picked, symbol(match.symbols[chosen.seat], 20)], 2)
    canvas.put(picked, middle, y)
    for side in (1,) if hands.one_button else (1, -1):
        beside = picture_of(ring[(cursor + side) % len(ring)], match.symbols)
        edge = middle + side * (picked.width // 2 + 2)
        canvas.icon("right" if side > 0 else "left", edge + side * 3, y)
        if left <= edge + side * (8 + beside.width) <= WIDTH:
            canvas.put(beside, edge + side * (8 + beside.width // 2), y)
    return canvas.image


def asking(playing: Playing, prompt: Prompt, hands: Hands, offers_to_go_on: bool) -> Image:
    """The answer to a press that could enter nothing: the question, and what to press."""
    if hands.pad and pad.keyed(prompt) and not offers_to_go_on:
        return with_help(playing, prompt, hands)
    if offers_to_go_on:
        spins = playing.step.spin is not None
        line: str = msg_as("oled", "{button} again: go on", button=hands.big)
        if hands.lone:
            line = f"{hands.tap(SKIP.label)}  {hands.other(PICK)}"
            line = line if SMALL.width(line) <= WIDTH else hands.tap(SKIP.label)
        row = [drawn(part, ()) for part in ("skip", "spin")[: 1 + spins]]
        return stage.showing(playing, [*filter(None, [stage.lead(playing)]), *row], line)
    behind = stage.beside(playing, stage.lead(playing), hands.how_to_answer())
    text = about(playing.match, prompt.text)
    if len(in_parts(text, WIDTH - behind.left, behind.bottom)) > 1:
        text = prompt.brief
    return behind.showing((Note("", text),))


def _lead(playing: Playing, prompt: Prompt, chosen: Choice | None) -> Image | None:
    """What the answer is about: the number, the things being counted, or the pair."""
    if stage.number_in_question(playing):
        return stage.lead(playing, with_pips=False)
    is_bare = chosen and not chosen.icon and prompt.picture and can_draw(prompt.picture[0])
    return drawn(prompt.picture[0], playing.match.symbols) if is_bare else None


def _buttons(playing: Playing, prompt: Prompt, hands: Hands) -> str:
    """What a tap does, and how to reach the rest, if there is room for that."""
    if prompt.believed:
        tap = hands.tap(msg_as("oled", "Yes"))
        line = f"{tap}  {in_words(_way_in(prompt, hands)) if hands.pad else hands.other(_CHANGE)}"
    elif prompt.up_next is not None:
        tap = hands.tap(msg_as("oled", "Spin"))
        line = f"{tap}  {hands.other(MENU if hands.pad else _MORE)}"
    elif prompt.usual is None and prompt.takes_a_round:
        line = tap = hands.tap(prompt.brief)
    elif prompt.usual is None:
        return _way_in(prompt, hands)
    elif prompt.spins_on and playing.step.drawn:
        tap = hands.tap(msg_as("oled", "No, next spin"))
        line = f"{tap}  {hands.other(msg_as('oled', 'Yes'))}"
    else:
        tap = hands.tap(prompt.usual.label)
        line = _beside(tap, playing, prompt, hands)
    return line if SMALL.width(line) <= WIDTH else tap


def _beside(tap: str, playing: Playing, prompt: Prompt, hands: Hands) -> str:
    if prompt.takes_points and hands.pad:
        return f"{tap}  1-{len(prompt.takes_points)} {in_words(msg('Points'))}"
    if prompt.takes_points:
        return f"{tap}  {hands.other(msg('Points'))}"
    if not has_no_answers(prompt, playing.view.remedies):
        return f"{tap}  {hands.other(MENU if hands.pad else _MORE)}"
    if hands.lone:
        return f"{tap}  {hands.other(_SCORES)}"
    if hands.pad:
        return f"0 {in_words(_WHY)}  {tap}  {hands.other(MENU)}"
    return f"{LEFT} {in_words(_WHY)}  {tap}  {in_words(_SCORES)} {RIGHT}"


def _way_in(prompt: Prompt, hands: Hands) -> str:
    if hands.pad and pad.keyed(prompt):
        return hands.how_to_answer()
    if hands.pad:
        is_typed = any((choice.number or 0) > 9 for choice in prompt.choices)
        then = msg_as("oled", "Type it, then {button}", button=hands.big)
        return then if is_typed else msg_as("oled", "Type it")
    if hands.one_button:
        return hands.how_to_answer()
    pick = in_words(msg_as("oled", "Pick, then {button}", button=PRESS))
    return f"{LEFT} {pick} {RIGHT}"
