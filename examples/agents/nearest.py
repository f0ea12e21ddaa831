"""An agent for Pac-Man and Tom & Jerry, which uses only the standard library.

It walks to the nearest food, by a path that keeps away from the enemies.

    laberinto play pacman --agent "python examples/agents/nearest.py"
"""

import json
import sys
from collections import deque
from typing import Any

Cell = tuple[int, int]

STEPS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}
# A cell is not safe if an enemy is this near to it, or nearer.
DANGER = 2


def choose(sight: dict[str, Any], legal: list[str]) -> str:
    """Returns the first step of the shortest safe path to some food."""
    board = sight["board"]
    enemies = [it for it in sight["enemies"] if it["state"] == "normal"]

    def step(cell: Cell, action: str) -> Cell:
        # An opening in one edge of the board leads to the opposite edge.
        right, down = STEPS[action]
        return (cell[0] + right) % len(board[0]), (cell[1] + down) % len(board)

    def safety(cell: Cell) -> int:
        x, y = cell
        gaps = (abs(it["x"] - x) + abs(it["y"] - y) for it in enemies)
        return min(gaps, default=DANGER + 1)

    # This is a breadth-first search. Each cell remembers the first step to it.
    here = (sight["you"]["x"], sight["you"]["y"])
    walks = [action for action in legal if action in STEPS]
    queue = deque((step(here, action), action) for action in walks)
    seen = {here}
    while queue:
        cell, first = queue.popleft()
        symbol = board[cell[1]][cell[0]]
        if cell in seen or symbol in "#-" or safety(cell) <= DANGER:
            continue
        if symbol in ".o":
            return first
        seen.add(cell)
        queue.extend((step(cell, action), first) for action in STEPS)
    return max(walks, key=lambda it: safety(step(here, it)), default="wait")


def main() -> None:
    """Greets the host, and then answers each turn until the input ends."""
    print(json.dumps({"protocol": 1}), flush=True)
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "turn":
            action = choose(message["sight"], message["legal"])
            answer = {"turn": message["turn"], "action": action}
            print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
