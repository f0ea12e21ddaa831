"""Plays a tournament on a Ray cluster.

Each task plays a run of the games. The machines need not share a disk: a task
is sent the folders of the hand-ins, and sends back its replays.
"""

import io
import json
import math
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from laberinto import _native
from laberinto._entrants import Bot, Entrants, describe

try:
    import ray
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        'backend="ray" needs Ray: pip install ray', name="ray"
    ) from error

MAX_FOLDER_BYTES = 100_000_000
"""The most that is sent of one folder."""

# More tasks even out the work, and fewer start fewer processes.
_TASKS_PER_PLACE = 4


def play_on_ray(
    tournament: _native.Tournament,
    scenario: _native.Scenario,
    plan: dict[str, Any],
    entrants: Entrants,
    *,
    parts: list[str],
    on_progress: Callable[[int], object],
) -> None:
    """Plays the games of `tournament`, and adds their records to `parts`."""
    if not ray.is_initialized():
        raise RuntimeError('backend="ray" needs a call of ray.init() first')
    replays = plan["replays"] and Path(plan["replays"])
    if replays:
        replays.mkdir(parents=True, exist_ok=True)
    folders = {it.parent for _, it in entrants if isinstance(it, Path)}
    archives = {folder: _archive(folder) for folder in folders}
    shared = ray.put((scenario, plan, entrants, archives))

    cores = _cores_for_a_game(tournament, scenario, entrants)
    places = max(1, ray.cluster_resources().get("CPU", 0) // cores)
    count = tournament.game_count
    length = math.ceil(count / (places * _TASKS_PER_PLACE))
    task = ray.remote(_play_part).options(num_cpus=cores)
    waiting = [
        task.remote(shared, start, min(start + length, count))
        for start in range(0, count, length)
    ]
    done = 0
    try:
        while waiting:
            [ready], waiting = ray.wait(waiting)
            games, records, files = ray.get(ready)
            parts += records
            for name, data in files.items():
                (replays / name).write_bytes(data)
            done += games
            on_progress(done)
    finally:
        for unfinished in waiting:
            ray.cancel(unfinished)


def _cores_for_a_game(
    tournament: _native.Tournament,
    scenario: _native.Scenario,
    entrants: Entrants,
) -> int:
    """One for each agent that may be thinking, if a machine has so many."""
    if not tournament.is_battle:
        return 1
    programs = sum(not isinstance(player, Bot) for _, player in entrants)
    nodes = ray.nodes()  # type: ignore[no-untyped-call]
    largest = max(int(node["Resources"].get("CPU", 0)) for node in nodes)
    return max(1, min(programs, scenario.players, largest))


def _archive(top: Path) -> bytes:
    """Packs the folder `top`, except hidden files and virtual environments."""
    packed, size, folders = io.BytesIO(), 0, [top]
    with zipfile.ZipFile(packed, "w", strict_timestamps=False) as archive:
        while folders:
            for path in folders.pop().iterdir():
                if path.name.startswith((".", "__pycache__")):
                    continue
                if path.is_file():
                    size += path.stat().st_size
                    _check_size(size, top)
                    archive.write(path, path.relative_to(top))
                elif _is_plain_folder(path):
                    folders.append(path)
    return packed.getvalue()


def _is_plain_folder(path: Path) -> bool:
    """Whether it is a folder, and neither a link nor a virtual environment."""
    is_folder = path.is_dir() and not path.is_symlink()
    return is_folder and not (path / "pyvenv.cfg").exists()


def _check_size(size: int, folder: Path) -> None:
    """Refuses a `folder` of which `size` bytes are too many to send."""
    if size > MAX_FOLDER_BYTES:
        raise ValueError(
            f"the folder of a hand-in is sent to the cluster, but {folder} has "
            f"over {MAX_FOLDER_BYTES // 10**6} MB: move it to one of its own"
        )


def _play_part(
    shared: tuple[
        _native.Scenario, dict[str, Any], Entrants, dict[Path, bytes]
    ],
    start: int,
    stop: int,
) -> tuple[int, list[str], dict[str, bytes]]:
    """Plays some games on a worker.

    Returns their count, their records, and their replays by name.
    """
    scenario, plan, entrants, archives = shared
    with tempfile.TemporaryDirectory(prefix="laberinto-") as temporary:
        scratch = Path(temporary)
        copies = {it: scratch / str(index) for index, it in enumerate(archives)}
        for folder, data in archives.items():
            zipfile.ZipFile(io.BytesIO(data)).extractall(copies[folder])
        here: Entrants = [
            (name, copies[it.parent] / it.name if isinstance(it, Path) else it)
            for name, it in entrants
        ]
        replays = scratch / "replays"
        changes = {
            "entrants": describe(here, scratch),
            "replays": plan["replays"] and str(replays),
            "jobs": 1,
        }
        tournament = _native.Tournament(scenario, json.dumps(plan | changes))
        records: list[str] = []
        tournament.play(start, stop, records, lambda _: None)
        files = {file.name: file.read_bytes() for file in replays.glob("*")}
    return stop - start, records, files
