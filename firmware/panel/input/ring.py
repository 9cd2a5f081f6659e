"""The ring of answers under left and right. Each has its own place, so that fingers learn it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, count

from companion.games.view import Choice, Prompt, Remedy
from companion.i18n import msg_as

# No game's choice starts with "@".
GAP = Choice("@gap", "", "gap")  # the place of an answer that is not possible just now
GO_ON = Choice("@go-on", msg_as("oled", "Skip and spin"), "spin", spins=True)
SKIP = Choice(GO_ON.id, msg_as("oled", "Go on"), "skip")  # where there is no spinner
END, REMEDY, POINT, WHOSE = "@end", "@remedy:", "@point", "@whose"
POINTS = Choice("@points", msg_as("oled", "Enter points"), "pencil")
ROUND = Choice("@round", msg_as("oled", "Enter a round"), "sheet")


def ring(
    prompt: Prompt, one_button: bool, remedies: Sequence[Remedy] = (), spins: bool = True
) -> list[Choice | None]:
    """Index 0 is the resting place. What comes and goes lies where the two sides meet."""
    right, left = _sides([choice for choice in prompt.choices if choice.id != prompt.obvious])
    extras = _extras(prompt, remedies)
    if not one_button:
        return [None, *right, *extras, *reversed(left)]
    if prompt.may_go_on and not any(choice.id == "skip" for choice in prompt.choices):
        extras.append(GO_ON if spins else SKIP)
    return [None, *(choice for choice in (*right, *left) if choice is not GAP), *extras]


def sharing(prompt: Prompt, place: Choice) -> tuple[Choice, ...]:
    """The answers behind one place of the ring, which differ only in whose they are."""
    return tuple(choice for choice in prompt.choices if choice.presses == place.presses)


def has_no_answers(prompt: Prompt, remedies: Sequence[Remedy]) -> bool:
    """Besides the obvious one."""
    return len(ring(prompt, False, remedies)) == 1


def _sides(answers: Sequence[Choice]) -> tuple[list[Choice], list[Choice]]:
    if all(choice.number is not None for choice in answers):
        return list(answers), []
    places: dict[int, Choice] = {}
    for choice in answers:
        if choice.presses in places:
            places[choice.presses] = replace(choice, id=WHOSE, seat=None)
        elif choice.presses:
            places[choice.presses] = choice
    # A game that names no places gets right and left in turn.
    in_turn = chain.from_iterable((presses, -presses) for presses in count(1))
    for choice in answers:
        if not choice.presses:
            places[next(place for place in in_turn if place not in places)] = choice
    right = [places.get(place, GAP) for place in range(1, max(places) + 1)]
    left = [places.get(-place, GAP) for place in range(1, -min(places) + 1)]
    return right, left


def _extras(prompt: Prompt, remedies: Sequence[Remedy]) -> list[Choice]:
    extras = []
    if prompt.takes_points:
        one = msg_as("oled", "One point")
        extras += [*(Choice(POINT, one, "plus", seat) for seat in prompt.takes_points), POINTS]
    if prompt.takes_a_round and prompt.usual:  # otherwise it is the big button's
        extras.append(ROUND)
    extras += (Choice(REMEDY + remedy.id, remedy.label, remedy.icon) for remedy in remedies)
    if prompt.ending:
        extras.append(Choice(END, prompt.ending, "flag"))
    return extras
