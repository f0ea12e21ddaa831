"""Pac-Man, Bomberman and Tom & Jerry, for learning and teaching game AI."""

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
