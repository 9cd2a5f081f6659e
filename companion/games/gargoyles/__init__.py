"""Gargoyles: spin, move round the mat, collect Gargoyles and shed villains."""

from dataclasses import replace

from companion.games.game import Fixes, Game, Pile, Praise
from companion.games.gargoyles import (
    corrections,
    guide,
    house_rules,
    mat,
    play,
    remedies,
    scores,
    seating,
)
from companion.games.gargoyles.script import SCRIPT
from companion.games.gargoyles.state import Gargoyles, upgraded
from companion.games.gargoyles.ways import WAYS
from companion.i18n import msg, msg_count

GARGOYLES = Game(
    id="gargoyles",
    title="Gargoyles",
    state_type=Gargoyles,
    start=play.start,
    view=WAYS.view,
    apply=WAYS.apply,
    end=WAYS.end,
    picture=("gargoyle", "castle"),
    who_starts=msg("Spin for it"),
    keepings=("all", "turns"),
    house_rules=house_rules.RULES,
    little_kids=house_rules.LITTLE_KIDS,
    mat=replace(mat.RULES, swap=WAYS.counting.after(corrections.swap_mat)),
    guide=guide.under,
    rulings=guide.RULINGS,
    rulings_need=house_rules.RULINGS_NEED,
    pile=Pile(msg("cards"), lambda count: msg_count("{count} card", "{count} cards", count)),
    praise=Praise(guide.DEEDS, scores.deeds_held),
    script=SCRIPT,
    fixes=Fixes(WAYS.facts, WAYS.correct, remedies.confirm, remedies.offered, remedies.apply),
    seating=seating.SEATING,
    upgrade=upgraded,
)
