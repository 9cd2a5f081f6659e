"""Gigamons with scores and without, joined to its count."""

from companion.games.gigamons import corrections, just_play, play, prompts, summoning
from companion.games.gigamons.count import COUNTING
from companion.games.gigamons.state import Gigamons
from companion.games.ways import Way, Ways

_KEEP_SCORE = Way[Gigamons](
    view=prompts.view,
    apply=play.apply,
    end=play.end,
    facts=corrections.facts,
    correct=corrections.correct,
    begin_turn=lambda state, seat: summoning.begin_turn(state, seat, []),
)
WAYS = Ways(_KEEP_SCORE, just_play.WAY, COUNTING)
