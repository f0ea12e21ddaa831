"""Pac-Man, Bomberman and Tom & Jerry, for learning and teaching game AI.

- `State` is one moment of a game, in which to search.
- An agent is a function `act(state)` that returns an `Action`. `watch` shows it
  playing, and `evaluate` measures it over many games.
- `gymnasium.make("laberinto:Laberinto/PacMan-v0")` is an environment. The other
  ids have `PacManArcade`, `Bomberman`, `BombermanAdventure`, `BombermanBattle`
  or `TomJerry`. `battle` is for PettingZoo, and `sb3` for Stable-Baselines3.
- `Level`, `generate` and `Generated` give other boards to play on.
"""

import importlib
from typing import TYPE_CHECKING

from laberinto import _env, _native
from laberinto._actions import Action
from laberinto._entrants import Command
from laberinto._evaluate import evaluate
from laberinto._levels import Generated, Level, LevelWarning, generate
from laberinto._native import State
from laberinto._results import Results
from laberinto._state import Bomb, Cell, Enemy, Item, Player
from laberinto._watch import WatchResult, watch

__version__ = _native.VERSION

__all__ = [
    "Action",
    "Bomb",
    "Cell",
    "Command",
    "Enemy",
    "Generated",
    "Item",
    "Level",
    "LevelWarning",
    "Player",
    "Results",
    "State",
    "WatchResult",
    "evaluate",
    "generate",
    "watch",
]

_env.register()

if TYPE_CHECKING:
    from laberinto import battle as battle
    from laberinto import sb3 as sb3
else:

    def __getattr__(name: str) -> object:
        """Imports `battle` or `sb3`, which are slow to import, on first use."""
        if name in ("battle", "sb3"):
            return importlib.import_module(f"{__name__}.{name}")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
