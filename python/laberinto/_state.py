"""What a `State` shows. The class itself is written in Rust, in `src/state/`.

Read the fields of these records by name, since a release may add more.
"""

from typing import NamedTuple, TypeAlias, Unpack

from laberinto import _checks, _native
from laberinto._actions import Action
from laberinto._scenario import ScenarioArguments, make_scenario

Cell: TypeAlias = tuple[int, int]
"""A column and a row, `(x, y)`, counted from 0 at the top left."""


class Player(NamedTuple):
    """A player, as anybody sees him.

    Attributes:
        seat: His number, from 0.
        cell: Where he is.
        heading: The way that he faces, or `None` before his first step.
        is_alive: Whether he stands.
        is_rival: Whether he fights against the player whose state it is.
        spare_bombs: How many more bombs he may lay now.
        range: How many cells the arms of his bombs reach.
        shield_time: For how many more ticks his shield protects him.
    """

    seat: int
    cell: Cell
    heading: Action | None
    is_alive: bool
    is_rival: bool
    spare_bombs: int
    range: int
    shield_time: int


class Enemy(NamedTuple):
    """A ghost, a Tom, or one of Bomberman's enemies.

    Attributes:
        kind: Its name, such as `"blinky"`, `"tom"` or `"balloon"`.
        cell: Where it is. For a boss, this is the middle one of nine cells.
        heading: The way that it faces, or `None` before its first step.
        state: What it looks to be doing, such as `"normal"` or `"blue"`.
        is_dangerous: Whether touching it costs a life.
    """

    kind: str
    cell: Cell
    heading: Action | None
    state: str
    is_dangerous: bool


class Bomb(NamedTuple):
    """A bomb that has been laid.

    Attributes:
        cell: Where it lies or, if it is in the air, where it comes down next.
        owner: The seat of the player who laid it, or `None` for an enemy's.
        fuse: The ticks until it goes off, or `None` for a remote bomb.
        blast: The cells that it would strike if it went off now, by itself.
    """

    cell: Cell
    owner: int | None
    fuse: int | None
    blast: frozenset[Cell]


class Item(NamedTuple):
    """A power tile, or Pac-Man's fruit.

    Attributes:
        kind: Its name, such as `"range"` or `"fruit"`.
        cell: Where it lies.
    """

    kind: str
    cell: Cell


def check_start(
    game: str,
    mode: str | None,
    seed: int | None,
    **arguments: Unpack[ScenarioArguments],
) -> tuple[_native.Scenario, int]:
    """Checks the arguments of `State`, and returns a scenario and a seed."""
    scenario = make_scenario(game, mode, **arguments)
    return scenario, 0 if seed is None else _checks.seed(seed)
