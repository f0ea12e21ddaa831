"""`State`, as a student's search uses it."""

import collections
import copy
import itertools
import math
import pickle
import random

import gymnasium as gym
import numpy as np
import pytest

import laberinto as lab
from laberinto import Action

MODES = [
    ("pacman", "standard"),
    ("pacman", "arcade"),
    ("bomberman", "standard"),
    ("bomberman", "adventure"),
    ("bomberman", "battle"),
    ("tomjerry", "standard"),
]
MAZE = lab.Level(
    "#######\n_P .#o_\n# ### #\n#    3#\n##-####\n##1####\n#######"
)
DUEL = lab.Level("#######\n#P P* #\n# #####\n#     #\n#######")


def after(state, *actions):
    for action in actions:
        state = state.successor(action)
    return state


def wander(state, steps):
    choose = random.Random(0).choice
    for _ in range(steps):
        state = state.successor(choose(state.legal_actions()))
    return state


def attributes(state):
    values = {it: getattr(state, it) for it in dir(state) if it[0] != "_"}
    return {it: value for it, value in values.items() if not callable(value)}


def test_an_action_is_printed_by_its_name():
    assert (str(lab.Action.LEFT), f"{lab.Action.UP:>4}") == ("left", "  up")


def test_a_state_shows_the_board_and_the_actors():
    state = lab.State("pacman", level=MAZE)
    assert (state.game, state.mode, state.size) == (
        "pacman",
        "standard",
        (7, 7),
    )
    assert (state.position, state.heading) == ((1, 1), None)
    assert (state.food, state.big_dots) == ({(3, 1), (5, 1)}, {(5, 1)})
    assert {(4, 1), (2, 4), (2, 5)} <= state.walls
    assert (0, 1) not in state.walls
    assert state.enemies[0] == lab.Enemy("clyde", (5, 3), None, "normal", True)
    assert str(state).split("\n")[1] == " P .#o "
    assert repr(state) == (
        "<State of pacman standard: tick 0, at (1, 1), score 0, playing>"
    )


def test_a_successor_is_a_new_state_and_the_old_one_stays():
    state = lab.State("pacman", level=MAZE)
    before = attributes(state)
    child = after(state, Action.RIGHT, "right")
    assert (child.position, child.score, child.tick) == ((3, 1), 10, 16)
    assert child.heading is Action.RIGHT
    assert child.legal_actions() == [Action.WAIT, Action.LEFT]
    assert child == after(state, 4, np.int64(4))
    assert attributes(state) == before
    with pytest.raises(AttributeError):
        state.score = 1


def test_distances_go_through_tunnels_and_are_infinite_with_no_path():
    state = lab.State("pacman", level=MAZE)
    assert state.distance((1, 1), [5, 1]) == 3
    assert state.distance(np.array([1, 1]), (2, 5)) == math.inf
    assert state.neighbours((0, 1)) == {
        Action.LEFT: (6, 1),
        Action.RIGHT: (1, 1),
    }
    assert state.cell_after("down") == (1, 2)
    assert state.nearest_food() == (3, 1)
    assert state.nearest_food((0, 1)) == (5, 1)
    assert lab.State("bomberman").nearest_food() is None


def test_breadth_first_search_over_keys_finds_the_true_distance():
    level = lab.generate("pacman", seed=7, dots="one", enemies=0)
    start = lab.State("pacman", level=level)
    queue, steps = collections.deque([start]), {start.key: 0}
    while not (state := queue.popleft()).is_over:
        for child in map(state.successor, state.legal_actions()):
            if child.key not in steps:
                steps[child.key] = steps[state.key] + 1
                queue.append(child)
    assert (state.outcome, state.legal_actions()) == ("won", [])
    assert steps[state.key] == start.distance(start.position, *start.food)
    with pytest.raises(ValueError, match="is over"):
        state.successor("left")


def test_the_caller_chooses_the_ghosts_moves():
    state = lab.State("pacman", level=MAZE)
    choices = state.ghost_actions("right")
    assert choices == [[Action.UP, Action.LEFT], [Action.WAIT]]
    children = [state.successor(4, it) for it in itertools.product(*choices)]
    assert [child.enemies[0].cell for child in children] == [(5, 2), (4, 3)]
    assert state.successor("right") in children
    assert state.successor("right", [None, None]) == state.successor("right")


def test_a_battle_shows_bombs_and_lets_the_caller_move_the_others():
    start = lab.State("bomberman", "battle", level=DUEL)
    assert Action.RIGHT not in start.legal_actions(1)
    state = start.successor("down", others={1: "bomb"})
    (bomb,) = state.bombs
    assert (bomb.cell, bomb.owner) == ((3, 1), 1)
    assert bomb.fuse == 120 - state.tick + 1
    assert bomb.blast == {(2, 1), (3, 1), (4, 1)}
    assert [(it.is_rival, it.spare_bombs) for it in state.players] == [
        (False, 1),
        (True, 0),
    ]
    assert state.time_left == start.time_left - state.tick
    while not state.is_over:
        state = state.successor("wait")
    assert (state.outcome, state.flames) == ("won", bomb.blast)
    assert not state.players[1].is_alive


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_a_copy_is_equal_and_a_resampled_state_only_looks_the_same(game, mode):
    state = wander(lab.State(game, mode, seed=5), 6)
    assert (state.game, state.mode) == (game, mode)
    for same in pickle.loads(pickle.dumps(state)), copy.deepcopy(state):
        assert len({state, same, copy.copy(state)}) == 1
        assert wander(same, 2) == wander(state, 2)
    other = state.resample(1)
    assert other != state
    assert other == state.resample(1) != state.resample(2)
    assert attributes(other) == attributes(state)
    assert pickle.loads(pickle.dumps(attributes(state))) == attributes(state)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda _: lab.State("chess"), ValueError, "unknown game"),
        (lambda _: lab.State("pacman", seed=-1), ValueError, "seed must"),
        (lambda it: it.resample(-1), ValueError, "seed must be at least 0"),
        (lambda it: it.resample(True), TypeError, "seed must be a whole"),
        (lambda it: it.successor("bomb"), ValueError, "unknown action"),
        (lambda it: it.successor(None), TypeError, "an action is"),
        (lambda it: it.successor(0, [0]), ValueError, "for each ghost: 2"),
        (lambda it: it.successor(0, "up"), TypeError, "ghosts must be a list"),
        (lambda it: it.successor(0, ["down", 0]), ValueError, "ghost 0 cannot"),
        (lambda it: it.successor(0, others=[1]), TypeError, "a dictionary"),
        (lambda it: it.successor(0, others={0: 1}), ValueError, "own player"),
        (lambda it: it.successor(0, others={1: 1}), ValueError, "no seat 1"),
        (lambda it: it.legal_actions(-1), ValueError, "no seat -1"),
        (lambda it: it.distance((0, 0), (7, 0)), ValueError, "not on the"),
        (lambda it: it.distance(None, (1, 1)), TypeError, "a cell is two"),
        (lambda it: it.neighbours((-1, 0)), ValueError, "not on the board"),
        (lambda it: it.nearest_food((1.5, 1)), TypeError, "a cell is two"),
        (lambda it: it._restore(b"junk", 0), ValueError, "not a saved state"),
        (lambda _: lab.State("tomjerry").ghost_actions(0), ValueError, "only"),
    ],
)
def test_a_bad_argument_raises_an_error_that_names_it(call, error, message):
    with pytest.raises(error, match=message):
        call(lab.State("pacman", level=MAZE))


def test_a_warning_about_the_level_points_to_the_callers_line():
    with pytest.warns(lab.LevelWarning) as caught:
        lab.State("pacman", level=lab.Level("colour = 3\n####\n#P.#\n####"))
    assert caught[0].filename == __file__


@pytest.mark.parametrize("obs", ["grid", "features"])
def test_a_state_gives_the_observations_of_an_environment(obs):
    env = gym.make("Laberinto/PacMan-v0", obs=obs, level=MAZE)
    env.reset(seed=0)
    expected, *_ = env.step(Action.RIGHT)
    # Clyde turns at random, so one of his choices must match.
    state = lab.State("pacman", level=MAZE)
    choices = itertools.product(*state.ghost_actions("right"))
    seen = [getattr(state.successor("right", it), obs)() for it in choices]
    assert [np.array_equal(it, expected) for it in seen].count(True) == 1
    assert seen[0].dtype == expected.dtype
