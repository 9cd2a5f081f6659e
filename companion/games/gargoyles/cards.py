"""What each card does."""

from dataclasses import replace

from companion.games.game import Story
from companion.games.gargoyles.state import Gargoyles
from companion.games.gargoyles.turns import next_turn
from companion.games.seats import add, put, who
from companion.games.view import Event, Picture
from companion.i18n import msg

BAD_CARDS = ("villain", "day")
LAST_LAP = Event(
    msg("No cards left. Land on a castle to end the game."),
    headline=msg("Last lap!"),
    icon="castle",
    why="endgame",
    line="last-lap",
    picture=("pawn", "to", "castle", "flag"),
)


def draw(state: Gargoyles, card: str, story: Story) -> Gargoyles:
    state, seat = state.one_card_fewer(), state.turn
    if not (state.battle_won and card in BAD_CARDS):
        return _done(receive(state, seat, card, story), story)
    if state.battles_pass:
        return replace(state, phase="pass", card=card)
    if card == "day":
        text = msg("{player} won, so discard the Daytime card.", player=who(seat))
    else:
        text = msg("{player} won, so discard the Villain card.", player=who(seat))
    story.append(
        Event(
            text,
            seat,
            icon=card,
            cue="good",
            why="battle-discard",
            line="beaten",
            todo=True,
            picture=_discard(card),
        )
    )
    return _done(state, story)


def pass_card(state: Gargoyles, seat: int, story: Story) -> Gargoyles:
    if seat != (giver := state.turn):
        names = {"player": who(giver), "other": who(seat)}
        if state.card == "day":
            text = msg("{player} hands the Daytime card to {other}.", **names)
        else:
            text = msg("{player} hands the Villain card to {other}.", **names)
        gift = Event(
            text, seat, icon=state.card, why="passing", todo=True, giver=giver, line="pass"
        )
        story.append(replace(gift, picture=(who(giver), state.card, "to", who(seat))))
    return _done(receive(state, seat, state.card, story), story)


def elisa_helps(state: Gargoyles, ruling: str, story: Story, seat: int | None = None) -> Gargoyles:
    """The card and the space differ only in whether there is an Elisa to discard."""
    seat, is_card = state.turn if seat is None else seat, ruling == "elisa-card"
    player, icon = who(seat), "elisa" if is_card else "elisa-space"
    if not state.villains[seat]:
        if is_card:
            text = msg("Discard Elisa. {player} has no villain to lose.", player=player)
        else:
            text = msg("An Elisa space. {player} has no villain to lose.", player=player)
        picture = _discard("elisa") if is_card else ()
        story.append(
            Event(
                text,
                seat,
                icon=icon,
                why=ruling,
                todo=is_card,
                picture=picture,
                cue="elisa",
                line=f"{icon}-alone",
            )
        )
        return state
    if is_card:
        text = msg("{player} discards Elisa and a villain.", player=player)
    else:
        text = msg("{player} discards a villain.", player=player)
    rescue = Event(
        text, seat, icon=icon, cue="elisa", why=ruling, deed="rescue", todo=True, line=icon
    )
    story.append(replace(rescue, headline=msg("Elisa!"), picture=(icon, *_discard("villain"))))
    return replace(state, villains=add(state.villains, seat, -1))


def daytime(state: Gargoyles, seat: int, story: Story) -> Gargoyles:
    text, why = msg("{player} goes home to their castle.", player=who(seat)), "daytime-gentle"
    if state.daytime_skips:
        text, why = msg("{player} goes home and misses a turn.", player=who(seat)), "daytime"
        state = replace(state, skips=add(state.skips, seat, 1))
    sunrise = Event(
        text,
        seat,
        icon="day",
        cue="day",
        why=why,
        deed="sunrise",
        todo=True,
        line="day" if state.daytime_skips else "day-gentle",
    )
    story.append(
        replace(sunrise, headline=msg("Daytime!"), picture=("day", who(seat), "to", "castle"))
    )
    if not state.mat:
        return state
    lost = tuple(other for other in state.lost if other != seat)
    return replace(state, pawns=put(state.pawns, seat, state.homes[seat]), lost=lost)


def receive(state: Gargoyles, seat: int, card: str, story: Story) -> Gargoyles:
    kept = (card, "to", who(seat))
    match card:
        case "gargoyle":
            text = msg("{player} keeps the Gargoyle.", player=who(seat))
            story.append(
                Event(
                    text,
                    seat,
                    icon=card,
                    cue=card,
                    deed=card,
                    todo=True,
                    picture=kept,
                    line=card,
                )
            )
            return replace(state, gargoyles=add(state.gargoyles, seat, 1))
        case "villain":
            text = msg("{player} keeps the villain.", player=who(seat))
            story.append(
                Event(
                    text,
                    seat,
                    icon=card,
                    cue=card,
                    why="scoring",
                    todo=True,
                    picture=kept,
                    line=card,
                )
            )
            return replace(state, villains=add(state.villains, seat, 1))
        case "elisa":
            return elisa_helps(state, "elisa-card", story, seat)
        case "day":
            return daytime(state, seat, story)
        case "night":
            text = msg("A quiet night. Discard the card.")
            story.append(
                Event(
                    text,
                    seat,
                    icon=card,
                    why="night",
                    cue=card,
                    todo=True,
                    line=card,
                    picture=_discard(card),
                )
            )
            return state
    raise AssertionError(f"There is no card {card!r}.")


def _discard(card: str) -> Picture:
    return card, "to", "bin"


def _done(state: Gargoyles, story: Story) -> Gargoyles:
    if not state.pile:
        story.append(LAST_LAP)
    return next_turn(state, story)
