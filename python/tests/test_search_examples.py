"""The examples of A* and expectimax do what their lessons say."""

import runpy
from pathlib import Path

import laberinto as lab

EXAMPLES = Path(__file__).parent.parent / "examples"


def test_each_heuristic_finds_a_shortest_plan_and_a_better_one_expands_less():
    names = runpy.run_path(str(EXAMPLES / "a_star.py"))
    level = lab.generate(
        "pacman", seed=7, size=(15, 11), dots="corners", enemies=0, tunnels=0
    )
    start = lab.State("pacman", level=level)
    blind, _, informed = plans = [
        names["search"](start, names["has_won"], names[heuristic])
        for heuristic in ("no_guess", "manhattan", "farthest_dot")
    ]
    assert len({len(plan.actions) for plan in plans}) == 1
    assert informed.expanded < blind.expanded
    assert names["draw"](start, informed.actions).endswith("is won.")


def test_a_star_as_a_hand_in_clears_a_maze_with_no_ghosts():
    act = runpy.run_path(str(EXAMPLES / "a_star.py"))["act"]
    state = lab.State("pacman", level=lab.Level("#######\n#. P .#\n#######"))
    for _ in range(6):
        state = state.successor(act(state))
    assert state.outcome == "won"


def test_expectimax_leaves_a_dot_in_a_dead_end_when_a_ghost_is_near():
    act = runpy.run_path(str(EXAMPLES / "expectimax.py"))["act"]

    def choice(ghost):
        rows = [
            "###########",
            "#####.#####",
            "##### #####",
            f"#  {ghost} P    #",
            "# ####### #",
            "# ####### #",
            "#    .    #",
            "###########",
        ]
        return act(lab.State("pacman", level=lab.Level("\n".join(rows))))

    assert choice(ghost=" ") == lab.Action.UP
    assert choice(ghost="1") == lab.Action.RIGHT
