"""A first agent: it walks to the nearest dot, and keeps away from ghosts."""

import laberinto as lab


def act(state: lab.State) -> lab.Action:
    """Chooses the action that leads to the best cell."""
    ghosts = [enemy.cell for enemy in state.enemies if enemy.is_dangerous]
    goal = state.nearest_food() or state.position

    def merit(action: lab.Action) -> tuple[float, float]:
        cell = state.cell_after(action)
        safety = min([4, *(state.distance(cell, ghost) for ghost in ghosts)])
        return safety, -state.distance(cell, goal)

    return max(state.legal_actions(), key=merit)


if __name__ == "__main__":
    print(lab.evaluate([act, "bot"], "pacman", seeds=range(20)))
