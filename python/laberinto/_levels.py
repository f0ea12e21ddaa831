"""Levels: drawn as text, read from files, or generated."""

import dataclasses
import os
import warnings
from pathlib import Path
from typing import TypeAlias

from laberinto import _checks, _native


class LevelWarning(UserWarning):
    """A level can be played, but something in it may be a mistake."""


@dataclasses.dataclass(frozen=True)
class Level:
    """A level, as the text of its file.

    It is checked when a game starts on it, since each mode has its own symbols.
    """

    text: str

    def __post_init__(self) -> None:
        _checks.text("the text of a level", self.text)

    def __str__(self) -> str:
        return self.text

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a file that the arcade opens."""
        Path(path).write_text(self.text, encoding="utf-8")


class Generated:
    """Asks for a new level in each game: the one `generate` gives for its seed.

    Args:
        size: The width and the height. By default, it fills the screen.
        **options: The generator's options, such as `difficulty="easy"`.
    """

    def __init__(
        self, size: tuple[int, int] | None = None, **options: object
    ) -> None:
        self.size = _size(size)
        self.options = _checks.options(options)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Generated) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((self.size, frozenset(self.options.items())))

    def __repr__(self) -> str:
        arguments = {"size": self.size, **self.options}
        listed = (f"{name}={value!r}" for name, value in arguments.items())
        return f"Generated({', '.join(listed)})"


LevelLike: TypeAlias = Level | Generated | str | os.PathLike[str] | None
"""What `level=` takes. A string is a path, and `None` is the built-in board."""


def generate(
    game: str,
    mode: str | None = None,
    *,
    seed: int,
    size: tuple[int, int] | None = None,
    **options: object,
) -> Level:
    """Returns the level that `laberinto generate` prints for `seed`.

    Args:
        game: `"pacman"`, `"bomberman"` or `"tomjerry"`.
        mode: One of the game's modes. By default, it is the first.
        seed: The same seed gives the same level in every release.
        size: The width and the height. By default, it fills the screen.
        **options: The generator's options, such as `loops="none"`.
    """
    game = _checks.text("game", game)
    mode = None if mode is None else _checks.text("mode", mode)
    wanted = Generated(size, **options)
    return Level(
        _native.generate_level(
            game, mode, _checks.seed(seed), wanted.size, wanted.options
        )
    )


def level_spec(level: LevelLike, game: str, mode: str | None) -> object:
    """Returns `level` as the JSON of a `LevelSpec`, and gives its warnings."""
    if level is None:
        return "built_in"
    if isinstance(level, Generated):
        return {"generated": {"size": level.size, "options": level.options}}
    if isinstance(level, Level):
        source, data = "the level", level.text.encode()
    elif isinstance(level, str) and "\n" in level:
        raise ValueError(
            "level is a path when it is a string: "
            "for a drawing, write level=laberinto.Level(text)"
        )
    elif isinstance(level, str | os.PathLike):
        with Path(level).expanduser().open("rb") as file:
            source, data = str(level), file.read(_native.MAX_LEVEL_BYTES + 1)
    else:
        raise TypeError(
            f"level must be a Level, a Generated, a path or None, not {level!r}"
        )
    text, problems = _native.read_level(data, source, game, mode)
    for problem in problems:
        warnings.warn(problem, LevelWarning, stacklevel=4)
    return {"text": text}


def _size(size: object) -> tuple[int, int] | None:
    """Checks that `size` is a width and a height, if it is given."""
    match _checks.plain(size):
        case None:
            return None
        case [width, height]:
            return (
                _checks.whole_number("the width", width),
                _checks.whole_number("the height", height),
            )
    raise TypeError(f"size must be (width, height), not {size!r}")
