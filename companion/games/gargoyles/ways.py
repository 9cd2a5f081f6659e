"""Gargoyles with scores and without, joined to its count."""

from companion.games.gargoyles import corrections, just_play, play, prompts, turns
from companion.games.gargoyles.count import COUNTING
from companion.games.ways import Way, Ways

_KEEP_SCORE = Way(
    prompts.view, play.apply, play.end, corrections.facts, corrections.correct, turns.begin_turn
)
WAYS = Ways(_KEEP_SCORE, just_play.WAY, COUNTING)
