"""The prompts that ask for a spin, of the box or of the family's own spinner."""

from dataclasses import replace

from companion.games.gargoyles.cards import LAST_LAP
from companion.games.gargoyles.state import Gargoyles
from companion.games.seats import who
from companion.games.view import Choice, Prompt
from companion.i18n import msg, msg_as

SPIN = Choice("spin", msg("Spin"), "spin", spins=True)
_OWN_SPIN = tuple(Choice(f"spin:{n}", str(n), presses=n, key=n, number=n) for n in range(1, 7))


def opening(state: Gargoyles) -> Prompt:
    text = msg("{player}, spin to see who starts.", player=who(state.turn))
    brief = msg_as("oled", "Spin to start")
    return _asked(state, Prompt("opening", text, (SPIN,), brief, "spin", picture=("spin", "flag")))


def move(state: Gargoyles) -> Prompt:
    text, brief = msg("{player}, spin!", player=who(state.turn)), msg_as("oled", "Spin!")
    prompt = Prompt("move", text, (SPIN,), brief, "spin", opens_turn=True, picture=("spin",))
    if not state.pile:
        prompt = replace(prompt, hint=LAST_LAP.text, picture=("flag",))
    return _asked(state, prompt)


def battle(state: Gargoyles) -> Prompt:
    text = msg("{player}, spin to battle!", player=who(state.turn))
    brief = msg_as("oled", "Spin to battle")
    prompt = Prompt("battle", text, (SPIN,), brief, "spin", awaits_number=True)
    return _asked(state, replace(prompt, picture=("battle", "spin")))


def _asked(state: Gargoyles, prompt: Prompt) -> Prompt:
    if not state.cardboard:
        return prompt
    text, brief = msg("{order} What came up?", order=prompt.text), msg_as("oled", "What number?")
    return replace(prompt, text=text, choices=_OWN_SPIN, brief=brief, obvious=None)
