"""Who takes part in `evaluate`, and the program that plays for each."""

import dataclasses
import glob
import itertools
import os
import pickle
import sys
import tempfile
import warnings
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TypeAlias

from laberinto import _checks
from laberinto._loading import Act
from laberinto._native import name_hand_ins

_BOTS = {"bot": "strong"} | {f"bot:{it}": it for it in _checks.STRENGTHS}
"""The words that stand for the game's own bot, each with its strength."""


@dataclasses.dataclass(frozen=True, init=False)
class Command:
    """An agent in any language: a program that speaks the agents' protocol.

    Give the program and each of its arguments separately, as in
    `Command("node", "agent.js")`. No shell reads them.
    """

    words: tuple[str, ...]

    def __init__(
        self,
        program: str | os.PathLike[str],
        *arguments: str | os.PathLike[str],
    ) -> None:
        words = tuple(os.fspath(word) for word in (program, *arguments))
        object.__setattr__(self, "words", words)


@dataclasses.dataclass(frozen=True)
class Bot:
    """The game's own bot."""

    strength: str


@dataclasses.dataclass(frozen=True)
class Pickled:
    """A function, with the folders from which its modules can be imported."""

    data: bytes


Agent: TypeAlias = str | os.PathLike[str] | Command | Act
"""A hand-in's path, the word for a bot, a command or a function."""

Agents: TypeAlias = Agent | Iterable[Agent] | Mapping[str, Agent]
"""What `evaluate` takes. Outside a mapping, a path may be a pattern."""

Entrants: TypeAlias = list[tuple[str, Path | Command | Bot | Pickled]]
"""The name of each entrant, and what plays for it. A path is a hand-in."""


def find_entrants(agents: Agents) -> Entrants:
    """Expands the patterns in `agents`, checks each one, and names it."""
    if isinstance(agents, Mapping):
        return [(str(name), _player(agent)) for name, agent in agents.items()]
    is_list = isinstance(agents, Iterable) and not isinstance(agents, str)
    listed = list(agents) if is_list else [agents]  # type: ignore[arg-type]
    found = list(itertools.chain.from_iterable(map(_expand, listed)))
    players = [_player(agent) for agent in found]
    paths = [it for it in players if isinstance(it, Path)]
    files = dict(zip(paths, name_hand_ins(list(map(str, paths))), strict=True))
    return [
        (files[player] if isinstance(player, Path) else _name(agent), player)
        for agent, player in zip(found, players, strict=True)
    ]


def bot_strength(agent: object) -> str | None:
    """Returns the strength of `agent`, if it is the word for a bot."""
    if not isinstance(agent, str) or agent.partition(":")[0] != "bot":
        return None
    if agent not in _BOTS:
        raise ValueError(f"a bot is one of {', '.join(_BOTS)}: not {agent!r}")
    return _BOTS[agent]


def describe(entrants: Entrants, scratch: Path) -> list[object]:
    """Returns the `entrants` as the JSON of a plan.

    Functions are written to files in the folder `scratch`.
    """
    described: list[object] = []
    for name, player in entrants:
        spec: object
        match player:
            case Bot(strength):
                spec = {"bot": strength}
            case Command(words):
                spec = {"program": {"command": words}}
            case Path():
                spec = _python(str(player))
            case Pickled(data):
                descriptor, file = tempfile.mkstemp(dir=scratch)
                with os.fdopen(descriptor, "wb") as output:
                    output.write(data)
                spec = _python("--pickled", file)
        described.append({"name": name, "player": spec})
    return described


def _python(*arguments: str) -> object:
    """The JSON of a player that this interpreter runs."""
    command = [sys.executable, "-P", "-m", "laberinto.agent", *arguments]
    return {"program": {"command": command}}


def _expand(agent: object) -> list[object]:
    """Returns the files that `agent` stands for, or else `agent` alone."""
    if not isinstance(agent, str | os.PathLike) or bot_strength(agent):
        return [agent]
    path = Path(agent).expanduser()
    if path.is_file():
        return [path]
    pattern = f"{glob.escape(str(path))}/*.py" if path.is_dir() else str(path)
    if path.is_dir():
        _warn_of_the_rest(path)
    # Unlike `Path.glob`, this skips hidden files, such as those of macOS.
    matches = map(Path, glob.glob(pattern, recursive=True))  # noqa: PTH207
    if files := sorted(file for file in matches if file.is_file()):
        return list(files)
    raise FileNotFoundError(f"no hand-in matches {pattern!r}")


def _warn_of_the_rest(folder: Path) -> None:
    """Names what `folder` has besides Python files, which may be hand-ins."""
    names = sorted(
        path.name
        for path in folder.iterdir()
        if not (path.match("*.py") and path.is_file())
        and not path.name.startswith((".", "__"))
    )
    if names:
        warnings.warn(
            f"only the .py files in {folder} are entered, and not {names}. "
            f"For a folder each, give a pattern such as '{folder}/*/*.py'",
            stacklevel=5,
        )


def _player(agent: object) -> Path | Command | Bot | Pickled:
    """Checks one agent, and returns what plays for it."""
    if isinstance(agent, Command):
        return agent
    if strength := bot_strength(agent):
        return Bot(strength)
    if isinstance(agent, str | os.PathLike):
        path = Path(agent).expanduser()
        if not path.is_file():
            raise FileNotFoundError(f"there is no hand-in at {str(path)!r}")
        if not _is_unicode(str(path.absolute())):
            raise ValueError(f"the name {str(path)!r} is not UTF-8: rename it")
        return path.absolute()
    if callable(agent):
        import cloudpickle

        folders = [str(Path(folder).absolute()) for folder in sys.path]
        return Pickled(pickle.dumps((folders, cloudpickle.dumps(agent))))
    raise TypeError(
        "an agent is the path of a file that defines act, a function, "
        f'a laberinto.Command or "bot", not {agent!r}'
    )


def _name(agent: object) -> str:
    """The name of an agent that is not a hand-in."""
    if isinstance(agent, Command):
        return " ".join(agent.words)
    if isinstance(agent, str):
        return agent
    return str(getattr(agent, "__name__", type(agent).__name__))


def _is_unicode(text: str) -> bool:
    """Whether `text` has none of the codes for a file name's stray bytes."""
    return text.encode(errors="replace").decode() == text
