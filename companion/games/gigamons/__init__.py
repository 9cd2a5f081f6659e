"""Gigamons: match Elemons, use their powers, and summon three Gigamons."""

from companion.games.game import Game
from companion.games.gigamons import (
    corrections,
    guide,
    house_rules,
    play,
    prompts,
    remedies,
    scores,
    seating,
)
from companion.games.gigamons.state import Gigamons
from companion.i18n import msg, msg_count

GIGAMONS = Game(
    id="gigamons",
    title="Gigamons",
    state_type=Gigamons,
    start=play.start,
    view=prompts.view,
    apply=play.apply,
    end=play.end,
    facts=corrections.facts,
    correct=corrections.correct,
    guide=guide.GUIDE,
    pile_name=msg("tiles"),
    who_starts=msg("First seat (the youngest)"),
    rulings=guide.RULINGS,
    house_rules=house_rules.RULES,
    little_kids=house_rules.LITTLE_KIDS,
    deeds=guide.DEEDS,
    has_light_mode=True,
    has_pairs_only=True,
    seating=seating.SEATING,
    remedies=remedies.remedies,
    remedy=remedies.remedy,
    deeds_held=scores.deeds_held,
    guide_under=guide.under,
    pile_count=lambda count: msg_count("{count} tile", "{count} tiles", count),
    asks_first=msg("Who is the youngest?"),
    board_game_geek=170969,
    rulings_need=house_rules.RULINGS_NEED,
    picture=("floramon", "pyromon", "hydromon"),
)
