"""Pac-Man, Bomberman and Tom & Jerry, for learning and teaching game AI."""

from laberinto import _native
from laberinto._actions import Action
from laberinto._levels import Generated, Level, LevelWarning, generate
from laberinto._native import State
from laberinto._state import Bomb, Cell, Enemy, Item, Player

__version__ = _native.VERSION

__all__ = [
    "Action",
    "Bomb",
    "Cell",
    "Enemy",
    "Generated",
    "Item",
    "Level",
    "LevelWarning",
    "Player",
    "State",
    "generate",
]
