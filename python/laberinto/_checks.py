"""Checks of arguments, with messages that name the argument."""

import numbers
import operator
from collections.abc import Mapping
from typing import Literal, SupportsIndex, TypeAlias, TypeVar, get_args

import numpy as np

MAX_SEED = 2**64 - 1
MAX_COUNT = 2**31 - 1

Strength: TypeAlias = Literal["weak", "fair", "strong"]
"""How well a bot plays a battle."""
STRENGTHS: tuple[Strength, ...] = get_args(Strength)

Choice = TypeVar("Choice", bound=str | None)


def whole_number(
    name: str, value: object, least: int = 0, most: int = MAX_COUNT
) -> int:
    """Returns `value` as an `int`, if it is from `least` to `most`."""
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    number = operator.index(value)
    if number < least:
        raise ValueError(f"{name} must be at least {least}, not {number}")
    if number > most:
        raise ValueError(f"{name} must be at most {most}, not {number}")
    return number


def number(name: str, value: object, least: float, most: float) -> float:
    """Returns `value` as a `float`, if it is from `least` to `most`."""
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise TypeError(f"{name} must be a number, not {value!r}")
    if value < least or not value <= most:
        raise ValueError(
            f"{name} must be from {least:g} to {most:g}, not {value!r}"
        )
    return float(value)


def one_of(name: str, value: object, choices: tuple[Choice, ...]) -> Choice:
    """Returns `value`, if it is one of `choices`."""
    for choice in choices:
        if isinstance(value, str | None) and value == choice:
            return choice
    listed = ", ".join(map(repr, choices))
    raise ValueError(f"{name} must be one of {listed}, not {value!r}")


def seed(value: object) -> int:
    """Returns `value` as the seed of a game or of a level."""
    return whole_number("seed", value, 0, MAX_SEED)


def text(name: str, value: object) -> str:
    """Returns `value`, if it is a string."""
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a string, not {value!r}")
    return value


def options(values: Mapping[str, object] | None) -> dict[str, str]:
    """Spells options and their values as the command line does."""
    if not isinstance(values, Mapping | None):
        raise TypeError(f"options must be a dictionary, not {values!r}")
    return {
        text("the name of an option", name).replace("_", "-"): _spell(
            name, value
        )
        for name, value in (values or {}).items()
    }


def plain(value: object) -> object:
    """Returns an array or a number of NumPy's as a list or one of Python's."""
    is_numpy = isinstance(value, np.ndarray | np.generic)
    return np.asarray(value).tolist() if is_numpy else value


def _spell(name: str, value: object) -> str:
    """Spells `True` as `on`, and `[1, 1, 2, 2]` as `1,1,2,2`."""
    value = plain(value)
    if value is None:
        # It could mean the default, or the value that is called "none".
        raise TypeError(
            f"{name} cannot be None: leave it out, or write its value in quotes"
        )
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, list | tuple):
        return ",".join(map(str, value))
    return str(value)
