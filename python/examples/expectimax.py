"""Expectimax: Pac-Man looks a few steps ahead, over what the ghosts may do.

Run it to see how many games it wins, and how long it thinks.
"""

import argparse
import itertools
import random
import time

import laberinto as lab

DEPTH = 3
"""How many steps it looks ahead."""

CHASERS = {"blinky", "pinky"}
"""These ghosts follow a fixed rule. The others turn at random."""

ENOUGH_ROOM = 20
"""With this many cells to run to, Pac-Man is in no trap."""


def room(state: lab.State) -> int:
    """Counts the cells that Pac-Man can reach well before any ghost."""
    ghosts = [ghost.cell for ghost in state.enemies if ghost.is_dangerous]
    safe, seen = [(state.position, 0)], {state.position}
    for cell, steps in safe:
        if len(safe) >= ENOUGH_ROOM:
            return ENOUGH_ROOM
        for there in state.neighbours(cell).values():
            if there not in seen:
                seen.add(there)
                if all(state.distance(at, there) > steps + 2 for at in ghosts):
                    safe.append((there, steps + 1))
    return len(safe)


def evaluate(state: lab.State) -> float:
    """Guesses how good `state` is, without looking ahead."""
    if state.is_over:
        return state.score + (1000 if state.outcome == "won" else -1000)
    food = state.nearest_food()
    nearness = 1 / state.distance(state.position, food) if food else 0
    return state.score + 5 * nearness + 20 * room(state)


def best_value(state: lab.State, depth: int) -> float:
    """Adds up the values of `state` and of the best `depth` steps after it.

    If only the last state counted, Pac-Man could put off eating for ever.
    """
    if depth == 0 or state.is_over:
        return evaluate(state) * (depth + 1)
    return evaluate(state) + max(
        expected_value(state, action, depth) for action in state.legal_actions()
    )


def expected_value(state: lab.State, action: lab.Action, depth: int) -> float:
    """Returns the mean value of `action`, over all that the ghosts can do."""
    choices = [
        [None] if ghost.kind in CHASERS else actions
        for ghost, actions in zip(
            state.enemies, state.ghost_actions(action), strict=True
        )
    ]
    values = [
        best_value(state.successor(action, ghosts), depth - 1)
        for ghosts in itertools.product(*choices)
    ]
    return sum(values) / len(values)


def act(state: lab.State, depth: int = DEPTH) -> lab.Action:
    """Returns the action with the highest expected value."""
    return max(
        state.legal_actions(),
        key=lambda action: expected_value(state, action, depth),
    )


def main() -> None:
    """Plays some games of the built-in maze."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--depth", type=int, default=DEPTH)
    parser.add_argument("--steps", type=int, default=2000, help="for each game")
    arguments = parser.parse_args()
    if min(arguments.games, arguments.depth, arguments.steps) < 1:
        parser.error("each number must be at least 1")

    wins, times, other_seeds = 0, [], random.Random(0)
    for seed in range(arguments.games):
        state = lab.State("pacman", seed=seed)
        for _ in range(arguments.steps):
            # The agent must not know the game's own random numbers.
            shown = state.resample(other_seeds.getrandbits(64))
            began = time.process_time()
            action = act(shown, arguments.depth)
            times.append(1000 * (time.process_time() - began))
            state = state.successor(action)
            if state.is_over:
                break
        wins += state.outcome == "won"
        print(f"seed {seed}: {state.outcome}, with {state.score} points")
    print(f"It won {wins} of {arguments.games} games.")
    mean = sum(times) / len(times)
    print(
        f"A move took {mean:.1f} ms on average, and {max(times):.0f} at most."
    )


if __name__ == "__main__":
    main()
