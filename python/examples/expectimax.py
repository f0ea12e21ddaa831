"""Expectimax: Pac-Man looks a few steps ahead, and takes the ghosts as random.

Run it to see how many games it wins, and how long it thinks.
"""

import argparse
import itertools
import time

import laberinto as lab

DEPTH = 4
"""How many steps it looks ahead."""


def evaluate(state: lab.State) -> float:
    """Guesses how good `state` is, without looking ahead."""
    if state.is_over:
        return state.score + (1000 if state.outcome == "won" else -1000)
    here = state.position
    value = state.score + 10 / state.distance(
        here, state.nearest_food() or here
    )
    for ghost in state.enemies:
        if ghost.is_dangerous:
            value -= 100 / (1 + state.distance(here, ghost.cell)) ** 2
    return value


def best_value(state: lab.State, depth: int) -> float:
    """Returns the value of `state` if Pac-Man takes his best action."""
    if depth == 0 or state.is_over:
        return evaluate(state)
    return max(
        expected_value(state, action, depth) for action in state.legal_actions()
    )


def expected_value(state: lab.State, action: lab.Action, depth: int) -> float:
    """Returns the mean value of `action`, over all that the ghosts can do."""
    values = [
        best_value(state.successor(action, ghosts), depth - 1)
        for ghosts in itertools.product(*state.ghost_actions(action))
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

    wins, times = 0, []
    for seed in range(arguments.games):
        state = lab.State("pacman", seed=seed)
        for step in range(arguments.steps):
            # The agent must not know the game's own random numbers.
            shown = state.resample(step)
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
