"""Gargoyles: spin, move round the mat, collect Gargoyles and shed villains."""

from dataclasses import replace

from companion.games.game import Game
from companion.games.gargoyles import (
    corrections,
    guide,
    house_rules,
    mat,
    play,
    prompts,
    remedies,
    scores,
    seating,
)
from companion.games.gargoyles.state import Gargoyles
from companion.i18n import msg, msg_count

GARGOYLES = Game(
    id="gargoyles",
    title="Gargoyles",
    state_type=Gargoyles,
    start=play.start,
    view=prompts.view,
    apply=play.apply,
    end=play.end,
    facts=corrections.facts,
    correct=corrections.correct,
    guide=guide.GUIDE,
    pile_name=msg("cards"),
    who_starts=msg("Spin for it"),
    rulings=guide.RULINGS,
    house_rules=house_rules.RULES,
    little_kids=house_rules.LITTLE_KIDS,
    deeds=guide.DEEDS,
    has_light_mode=True,
    mat=replace(mat.RULES, swap=corrections.swap_mat),
    seating=seating.SEATING,
    remedies=remedies.remedies,
    remedy=remedies.remedy,
    deeds_held=scores.deeds_held,
    guide_under=guide.under,
    pile_count=lambda count: msg_count("{count} card", "{count} cards", count),
    rulings_need=house_rules.RULINGS_NEED,
    picture=("gargoyle", "castle"),
)
