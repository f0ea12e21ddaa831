"""The actions that an agent chooses from."""

import enum
from typing import SupportsIndex, TypeAlias


class Action(enum.IntEnum):
    """One decision of an agent.

    Each mode has the first few: Pac-Man and Tom & Jerry have five, a battle
    and the adventure have seven, and Bomberman's story has all eleven.
    """

    WAIT = 0
    UP = 1
    LEFT = 2
    DOWN = 3
    RIGHT = 4
    BOMB = 5
    DETONATE = 6
    FREEZE = 7
    SHIELD = 8
    DETONATOR = 9
    MEGA = 10

    def __str__(self) -> str:
        return self.name.lower()

    def __format__(self, specification: str) -> str:
        return format(str(self), specification)


ActionLike: TypeAlias = SupportsIndex | str
"""An `Action`, its number, or its name, such as `"left"`."""
