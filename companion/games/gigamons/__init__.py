"""Gigamons: match Elemons, use their powers, and summon three Gigamons."""

from companion.games.game import Fixes, Game, Pile, Praise
from companion.games.gigamons import guide, house_rules, play, remedies, scores, seating
from companion.games.gigamons.script import SCRIPT
from companion.games.gigamons.state import Gigamons, upgraded
from companion.games.gigamons.ways import WAYS
from companion.i18n import msg, msg_count

GIGAMONS = Game(
    id="gigamons",
    title="Gigamons",
    state_type=Gigamons,
    start=play.start,
    view=WAYS.view,
    apply=WAYS.apply,
    end=WAYS.end,
    picture=("floramon", "pyromon", "hydromon"),
    who_starts=msg("First seat (the youngest)"),
    asks_first=msg("Who is the youngest?"),
    keepings=("all", "pairs", "turns"),
    house_rules=house_rules.RULES,
    little_kids=house_rules.LITTLE_KIDS,
    guide=guide.under,
    rulings=guide.RULINGS,
    rulings_need=house_rules.RULINGS_NEED,
    pile=Pile(msg("tiles"), lambda count: msg_count("{count} tile", "{count} tiles", count)),
    praise=Praise(guide.DEEDS, scores.deeds_held),
    board_game_geek=170969,
    script=SCRIPT,
    fixes=Fixes(WAYS.facts, WAYS.correct, remedies.confirm, remedies.offered, remedies.apply),
    seating=seating.SEATING,
    upgrade=upgraded,
)
