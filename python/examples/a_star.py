"""Breadth-first search and A*, on generated mazes with no ghosts.

Run it to compare how many states each expands, and to see a plan played.
"""

import argparse
import heapq
import itertools
import math
import sys
from collections.abc import Callable
from typing import NamedTuple

import laberinto as lab

Heuristic = Callable[[lab.State], float]
"""A guess of the steps that are left. It must never be too high."""


class Plan(NamedTuple):
    """The actions that lead to a goal, and the work of finding them."""

    actions: list[lab.Action]
    expanded: int


def search(
    start: lab.State,
    is_goal: Callable[[lab.State], bool],
    heuristic: Heuristic,
    limit: float = math.inf,
) -> Plan | None:
    """Finds a shortest plan with A*, if `limit` expansions are enough."""
    # States cannot be ordered, so a counter breaks the ties. Of two states
    # that look equally good, the newer is expanded first.
    counter = itertools.count(step=-1)
    frontier: list[tuple[float, int, lab.State, list[lab.Action]]]
    frontier = [(heuristic(start), next(counter), start, [])]
    expanded: set[bytes] = set()
    while frontier and len(expanded) < limit:
        _, _, state, actions = heapq.heappop(frontier)
        if is_goal(state):
            return Plan(actions, len(expanded))
        if state.key in expanded:
            continue
        expanded.add(state.key)
        for action in state.legal_actions():
            child = state.successor(action)
            cost = len(actions) + 1 + heuristic(child)
            entry = (cost, next(counter), child, [*actions, action])
            heapq.heappush(frontier, entry)
    return None


def no_guess(state: lab.State) -> float:
    """With this heuristic, A* is a breadth-first search."""
    return 0


def manhattan(state: lab.State) -> float:
    """The steps to the farthest dot, if there were no walls or tunnels."""
    x, y = state.position
    return max((abs(x - i) + abs(y - j) for i, j in state.food), default=0)


def farthest_dot(state: lab.State) -> float:
    """The true steps to the farthest dot."""
    here = state.position
    return max((state.distance(here, dot) for dot in state.food), default=0)


def has_won(state: lab.State) -> bool:
    """Whether every dot has been eaten."""
    return state.outcome == "won"


def act(start: lab.State) -> lab.Action:
    """Returns the first action of a shortest plan to eat one more dot.

    A plan for hundreds of dots would take far too long to find.
    """

    def has_eaten(state: lab.State) -> bool:
        return state.food_left < start.food_left and state.lives == start.lives

    def nearest_dot(state: lab.State) -> float:
        dot = None if has_eaten(state) else state.nearest_food()
        return state.distance(state.position, dot) if dot else 0

    plan = search(start, has_eaten, nearest_dot, limit=500)
    return plan.actions[0] if plan else start.legal_actions()[0]


def draw(start: lab.State, actions: list[lab.Action]) -> str:
    """Plays `actions`, and draws the maze with a `+` on each cell walked."""
    rows = [list(row) for row in str(start).split("\n")]
    state = start
    for action in actions:
        state = state.successor(action)
        x, y = state.position
        rows[y][x] = "+" if rows[y][x] == " " else rows[y][x]
    picture = "\n".join("".join(row) for row in rows)
    return (
        f"{picture}\nAfter {len(actions)} steps, the game is {state.outcome}."
    )


def main() -> None:
    """Compares the heuristics on four mazes, and plays the last plan."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=7, help="of the mazes")
    parser.add_argument(
        "--size", type=int, nargs=2, default=(31, 17), metavar=("W", "H")
    )
    arguments = parser.parse_args()
    maze = {"seed": arguments.seed, "size": tuple(arguments.size)}

    print("dots     loops  steps      BFS  Manhattan  farthest dot")
    for dots, loops in itertools.product(["one", "corners"], ["none", "many"]):
        level = lab.generate(
            "pacman", **maze, dots=dots, loops=loops, enemies=0, tunnels=0
        )
        start = lab.State("pacman", level=level)
        plans = [
            search(start, has_won, heuristic) or sys.exit("There is no plan.")
            for heuristic in (no_guess, manhattan, farthest_dot)
        ]
        actions, counts = plans[-1].actions, [plan.expanded for plan in plans]
        row = "{:<9}{:<7}{:>5}{:>9}{:>11}{:>14}"
        print(row.format(dots, loops, len(actions), *counts))
    print(f"\n{draw(start, actions)}")


if __name__ == "__main__":
    main()
