"""Pure rules, one package a game."""

from typing import Any

from companion.games.any_game import ANY_GAME
from companion.games.game import Game
from companion.games.gargoyles import GARGOYLES
from companion.games.gigamons import GIGAMONS

GAMES: dict[str, Game[Any]] = {game.id: game for game in (GARGOYLES, GIGAMONS, ANY_GAME)}
