"""The order of a prompt's answers under left and right."""

from collections.abc import Sequence

from companion.games.view import Choice, Prompt, Remedy
from companion.i18n import msg_as

# No game's choice starts with "@".
MENU = Choice("@menu", msg_as("oled", "Menu"), "menu")
GO_ON = Choice("@go-on", msg_as("oled", "Skip and spin"), "spin", spins=True)
SKIP = Choice(GO_ON.id, msg_as("oled", "Go on"), "skip")  # where there is no spinner
END, REMEDY, POINT = "@end", "@remedy:", "@point"
POINTS = Choice("@points", msg_as("oled", "Enter points"), "pencil")


def ring(
    prompt: Prompt,
    one_button: bool,
    remedies: Sequence[Remedy] = (),
    led: bool = False,
    spins: bool = True,
) -> list[Choice | None]:
    """Index 0 is the resting place, where the big button enters nothing but the obvious.

    A ring that is `led` has none, and starts on the likeliest answer.
    """
    answers = sorted((c for c in prompt.choices if c.id != prompt.obvious), key=lambda c: c.rarity)
    first = answers.pop(0) if led else None
    extras = [Choice(REMEDY + remedy.id, remedy.label, remedy.icon) for remedy in remedies]
    if prompt.takes_points:
        one = msg_as("oled", "One point")
        extras += (*(Choice(POINT, one, "plus", seat) for seat in prompt.takes_points), POINTS)
    if prompt.may_go_on and one_button:
        extras.append(GO_ON if spins else SKIP)
    if prompt.ending:  # children who play by themselves need nothing sooner
        ending = Choice(END, prompt.ending, "flag")
        if prompt.up_next is None:
            extras.append(ending)
        else:
            answers.insert(0, ending)
    if one_button or all(choice.number is not None for choice in answers):
        return [first, *answers, *extras, MENU]
    # The commonest go right and left in turn; the extras lie where the two sides meet.
    return [first, *answers[::2], *extras, MENU, *reversed(answers[1::2])]


def asks_whose(prompt: Prompt) -> bool:
    """Whether all that is left to say of a card or a pair is who has it."""
    return all(choice.claims and choice.seat is not None for choice in prompt.choices)


def has_no_answers(prompt: Prompt, remedies: Sequence[Remedy]) -> bool:
    """Besides the obvious one."""
    return ring(prompt, False, remedies) == [None, MENU]
