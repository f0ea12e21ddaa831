"""Grades agents, with the same code as `laberinto tournament`."""

import itertools
import json
import os
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NoReturn, SupportsIndex, Unpack

from laberinto import _checks, _native
from laberinto._checks import STRENGTHS, Strength
from laberinto._entrants import Agents, describe, find_entrants
from laberinto._loading import skip_if_loading
from laberinto._results import Results, rescue
from laberinto._scenario import ScenarioArguments, make_scenario

if TYPE_CHECKING:
    from tqdm import tqdm

_MAX_SEEDS = 1_000_000
_SHORTEST_TIME = 0.001
_LONGEST_TIME = 86_400


def evaluate(
    agents: Agents,
    game: str,
    mode: str | None = None,
    *,
    seeds: int | Iterable[int] = 100,
    bots: Strength = "strong",
    move_time: float | None = None,
    first_move_time: float | None = None,
    start_time: float | None = None,
    max_steps: int | None = None,
    replays: str | os.PathLike[str] | None = None,
    jobs: int | None = None,
    backend: Literal["local", "ray"] = "local",
    progress: bool = True,
    **arguments: Unpack[ScenarioArguments],
) -> Results:
    """Has `agents` play the same games, and ranks them.

    Each agent runs in a process of its own, so a crash or an endless loop
    costs only that agent its game. It is not sandboxed: it can do all that you
    can. In a battle the agents meet each other, and the seats rotate.

    After Ctrl+C or an error, the games that have ended are saved in a temporary
    folder, which the exception's note names.

    Args:
        agents: One agent, a list, or a dictionary by name. An agent is the
            path of a file that defines `act(state)`, such a function, a
            `Command`, or `"bot"`. A folder, or a pattern such as
            `"hand_ins/*.py"`, stands for several files.
        game: `"pacman"`, `"bomberman"` or `"tomjerry"`.
        mode: One of the game's modes. By default, it is the first.
        seeds: The seeds to play, or how many to draw at random. The results
            list them, and no agent is told them.
        bots: The strength of the bots in the seats that no agent takes.
        move_time: The seconds for an answer. A late answer is no move.
        first_move_time: The seconds for the first answer of a game.
        start_time: The seconds in which an agent's process must start.
        max_steps: The number of turns after which a game is stopped.
        replays: A folder in which to write a replay of each game.
        jobs: How many games this machine plays at once. By default, there is
            a core for each agent that may be thinking.
        backend: With `"ray"`, the games are shared out over the cluster that
            `ray.init()` has connected to.
        progress: Whether to show a progress bar, in a terminal or a notebook.
        **arguments: `level`, `stage`, `players` and `options`, as for `State`.
    """
    skip_if_loading()
    scenario = make_scenario(game, mode, **arguments)
    entrants = find_entrants(agents)
    backend = _checks.one_of("backend", backend, ("local", "ray"))
    if backend == "ray" and jobs is not None:
        raise ValueError("jobs is for this machine: Ray has its own count")
    times = {
        "move_time": move_time,
        "first_move_time": first_move_time,
        "start_time": start_time,
    }
    plan = {
        "seeds": _seeds(seeds),
        "bots": _checks.one_of("bots", bots, STRENGTHS),
        "limits": _limits(times, max_steps),
        "jobs": None if jobs is None else _checks.whole_number("jobs", jobs, 1),
        "replays": replays and str(Path(replays).expanduser().absolute()),
    }
    with tempfile.TemporaryDirectory(prefix="laberinto-") as scratch:
        described = {"entrants": describe(entrants, Path(scratch))}
        tournament = _native.Tournament(scenario, json.dumps(plan | described))
        with _progress_bar(tournament.game_count, progress) as bar:

            def show(done: int) -> None:
                bar.update(done - bar.n)

            parts: list[str] = []
            try:
                if backend == "ray":
                    from laberinto._cluster import play_on_ray

                    work = (tournament, scenario, plan, entrants)
                    play_on_ray(*work, parts=parts, on_progress=show)
                else:
                    tournament.play(0, tournament.game_count, parts, show)
            except BaseException as error:
                if parts:
                    rescue(tournament.results(parts), error)
                raise
    return Results(tournament.results(parts))


def _seeds(seeds: object) -> list[int]:
    """Checks the seeds that are given, or draws as many as are asked for."""
    if isinstance(seeds, Iterable) and not isinstance(seeds, str):
        first = list(itertools.islice(seeds, _MAX_SEEDS + 1))
        if len(first) > _MAX_SEEDS:
            raise ValueError(f"seeds must have at most {_MAX_SEEDS} numbers")
        return [_checks.seed(seed) for seed in first]
    if isinstance(seeds, SupportsIndex):
        return _native.secret_seeds(_checks.whole_number("seeds", seeds, 1))
    raise TypeError(f"seeds must be a count or a list of seeds, not {seeds!r}")


def _limits(times: dict[str, float | None], max_steps: int | None) -> object:
    """Returns the JSON of the limits that are given."""
    limits = {
        name: _checks.number(name, seconds, _SHORTEST_TIME, _LONGEST_TIME)
        for name, seconds in times.items()
        if seconds is not None
    }
    if max_steps is not None:
        limits["max_steps"] = _checks.whole_number("max_steps", max_steps, 1)
    return limits


def _progress_bar(total: int, is_wanted: bool) -> "tqdm[NoReturn]":
    """A bar for `total` games. It stays out of files and pipes."""
    from tqdm import tqdm

    is_seen = sys.stderr.isatty() or "ipykernel" in sys.modules
    is_shown = is_wanted and is_seen
    return tqdm(total=total, unit=" games", leave=False, disable=not is_shown)
