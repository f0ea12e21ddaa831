"""Measures Laberinto's speed beside its peers', in one run.

    pip install ale-py envpool
    python benchmarks/peers.py

A row whose peer is not installed is left out. Every environment is given
uniformly random actions, which are drawn before the clock starts, and the time
of its resets counts. The contestants take turns in short rounds, so a change in
the machine's load affects them alike, and the median round is reported.
"""

import argparse
import dataclasses
import importlib.util
import os
import statistics
import time
from collections.abc import Callable
from typing import Any

import gymnasium as gym
import numpy as np

import laberinto as lab

PACMAN = "Laberinto/PacMan-v0"
BATCH = 256
PIXEL_BATCH = 64

Work = Callable[[], int]
"""Takes some steps, and returns how many."""


def single(env: gym.Env[Any, Any], steps: int) -> Work:
    """Steps one environment, and resets it when an episode ends."""
    env.action_space.seed(0)
    actions = [int(env.action_space.sample()) for _ in range(100_000)]
    env.reset(seed=0)
    random = np.random.default_rng(0)

    def work() -> int:
        start = random.integers(len(actions) - steps)
        for action in actions[start : start + steps]:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return steps

    return work


def vector(envs: Any, size: int, action_count: int, steps: int) -> Work:
    """Steps a batch of `size` environments, which reset themselves."""
    random = np.random.default_rng(0)
    actions = random.integers(action_count, size=(4096, size))
    envs.reset()

    def work() -> int:
        start = random.integers(len(actions) - steps)
        for row in actions[start : start + steps]:
            envs.step(row)
        return steps * size

    return work


def our_vector(size: int, steps: int, **arguments: Any) -> Work:
    """Steps a batch of our Pac-Man, which returns fresh arrays."""
    envs = gym.make_vec(PACMAN, size, **arguments)
    envs.reset(seed=0)
    return vector(envs, size, 5, steps)


def successors() -> Work:
    """Walks at random with `successor`, and starts again when a game ends."""
    random = np.random.default_rng(0)
    actions = random.integers(5, size=100_000).tolist()
    start = state = lab.State("pacman", seed=0)

    def work() -> int:
        nonlocal state
        first = random.integers(len(actions) - 2000)
        for action in actions[first : first + 2000]:
            state = state.successor(action)
            if state.is_over:
                state = start
        return 2000

    return work


def ale() -> Work:
    """Steps `ALE/MsPacman-v5`, with its default settings."""
    import ale_py

    ale_py.ALEInterface.setLoggerMode(ale_py.LoggerMode.Error)
    return single(gym.make("ALE/MsPacman-v5"), 50)


def ale_vector() -> Work:
    """Steps Ms. Pac-Man at 84 by 84 in grey, with one frame as ours has."""
    from ale_py.vector_env import AtariVectorEnv

    envs: Any = AtariVectorEnv(
        "ms_pacman", PIXEL_BATCH, num_threads=1, stack_num=1
    )
    return vector(envs, PIXEL_BATCH, int(envs.single_action_space.n), 1)


def envpool_pacman() -> Work:
    """Steps envpool's own Pac-Man, which also moves a cell in each step."""
    import envpool  # type: ignore[import-not-found]

    envs = envpool.make_gymnasium("PacMan-v1", num_envs=BATCH, num_threads=1)
    return vector(envs, BATCH, int(envs.action_space.n), 1)


@dataclasses.dataclass(frozen=True)
class Row:
    """One comparison of the table."""

    work: str
    ours: Callable[[], Work]
    peer_name: str
    peer: Callable[[], Work]
    package: str
    """What must be installed for the peer."""
    aim: float
    cores: int = 1


ROWS = [
    Row(
        "gym.make, grid",
        lambda: single(gym.make(PACMAN, obs="grid"), 2000),
        "ALE/MsPacman-v5",
        ale,
        "ale_py",
        aim=30,
    ),
    Row(
        f"make_vec of {BATCH}, grid",
        lambda: our_vector(BATCH, 20, obs="grid", threads=1),
        "envpool's PacMan",
        envpool_pacman,
        "envpool",
        aim=25,
    ),
    Row(
        "The same on two threads",
        lambda: our_vector(BATCH, 20, obs="grid", threads=2),
        "our one thread",
        lambda: our_vector(BATCH, 20, obs="grid", threads=1),
        "laberinto",
        aim=1.6,
        cores=2,
    ),
    Row(
        f"make_vec of {PIXEL_BATCH}, 84 x 84",
        lambda: our_vector(PIXEL_BATCH, 4, obs="pixels84", threads=1),
        "AtariVectorEnv",
        ale_vector,
        "ale_py",
        aim=4,
    ),
    Row("State.successor", successors, "ALE/MsPacman-v5", ale, "ale_py", 60),
]


def speed(work: Work, seconds: float, clock: Callable[[], float]) -> float:
    """Returns the steps that `work` takes in a second of `clock`."""
    steps, start = 0, clock()
    while (elapsed := clock() - start) < seconds or not steps:
        steps += work()
    return steps / elapsed


def measure(row: Row, seconds: float, rounds: int, cpu: bool) -> list[float]:
    """Returns our steps a second, and the peer's."""
    clock = time.process_time if cpu and row.cores == 1 else time.perf_counter
    contestants = [row.ours(), row.peer()]
    # The first round is not counted, so that the games are under way.
    speeds = [
        [speed(work, seconds / rounds, clock) for work in contestants]
        for _ in range(rounds + 1)
    ]
    return [statistics.median(each) for each in zip(*speeds[1:], strict=True)]


def main() -> None:
    """Prints the table."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("rows", nargs="*", type=int, help="rows to measure, counted from 1")
    add("--seconds", type=float, default=4, help="for each contestant")
    add("--rounds", type=int, default=9, help="how many turns each takes")
    add("--cpu", action="store_true", help="use CPU time, on a busy machine")
    arguments = parser.parse_args()
    can_pin = hasattr(os, "sched_setaffinity")
    cores = sorted(os.sched_getaffinity(0)) if can_pin else []
    if not can_pin:
        print("This system cannot keep a process on one core.")

    print("| Work | Steps/s | Peer | Steps/s | Ratio | Aim |")
    print("|---|--:|---|--:|--:|--:|")
    for number, row in enumerate(ROWS, 1):
        if arguments.rows and number not in arguments.rows:
            continue
        if not importlib.util.find_spec(row.package):
            print(f"| {row.work} | | needs {row.package} | | | {row.aim}x |")
            continue
        if can_pin:
            # The threads that a contestant starts inherit these cores.
            os.sched_setaffinity(0, cores[: row.cores])
        ours, peer = measure(
            row, arguments.seconds, arguments.rounds, arguments.cpu
        )
        print(
            f"| {row.work} | {ours:,.0f} | {row.peer_name} | {peer:,.0f} "
            f"| {ours / peer:.2f}x | {row.aim}x |",
            flush=True,
        )


if __name__ == "__main__":
    main()
