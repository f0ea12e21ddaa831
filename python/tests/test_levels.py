"""Levels and the other arguments that say what is played."""

import pickle

import numpy as np
import pytest

import laberinto as lab
from laberinto._scenario import make_scenario

MAZE = "#####\n#P..#\n#####\n"


def test_a_seed_always_generates_the_same_level():
    level = lab.generate("pacman", seed=7, size=(15, 11), loops="none")
    assert level == lab.generate("pacman", seed=7, size=[15, 11], loops="none")
    rows = str(level).split("\n\n")[1].splitlines()
    assert (len(rows[0]), len(rows)) == (15, 11)


def test_a_saved_level_is_played_from_its_path(tmp_path):
    path = tmp_path / "arena.lay"
    lab.generate(
        "bomberman", "battle", seed=1, starts=2, soft_walls="few"
    ).save(path)
    assert make_scenario("bomberman", "battle", level=path).players == 2


def test_a_size_and_options_may_come_from_numpy():
    level = lab.generate("pacman", seed=7, size=np.array([15, 11]))
    assert level == lab.generate("pacman", seed=7, size=(15, 11))
    options = {"teams": [1, 2, 1, 2], "revenge": True}
    arrays = {"teams": np.array([1, 2, 1, 2]), "revenge": np.True_}
    assert lab.State("bomberman", "battle", options=arrays) == lab.State(
        "bomberman", "battle", options=options
    )


def test_generate_names_a_bad_argument():
    with pytest.raises(TypeError, match="loops cannot be None"):
        lab.generate("pacman", seed=7, loops=None)
    with pytest.raises(TypeError, match="mode must be a string"):
        lab.generate("pacman", 7, seed=7)


def test_a_doubtful_level_warns_with_its_place():
    with pytest.warns(lab.LevelWarning, match="line 2, column 4"):
        make_scenario("pacman", level=lab.Level("######\n#P.?.#\n######"))


def test_a_scenario_can_be_pickled():
    options = {"teams": [1, 1, 2], "revenge": True}
    scenario = make_scenario("bomberman", "battle", players=3, options=options)
    assert pickle.loads(pickle.dumps(scenario)).players == 3


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"game": "Pac-Man"}, ValueError, "pacman, bomberman, tomjerry"),
        ({"game": 3}, TypeError, "game must be a string"),
        ({"mode": "battle"}, ValueError, "standard, arcade"),
        ({"stage": -1}, ValueError, "stage must be at least 0"),
        ({"stage": 2}, ValueError, "no stage 2"),
        ({"players": 2}, ValueError, "one player"),
        ({"players": 1.5}, TypeError, "players must be a whole number"),
        ({"options": {"a": 1}}, ValueError, "no options"),
        ({"options": "a=1"}, TypeError, "dictionary"),
        ({"level": MAZE}, ValueError, r"Level\(text\)"),
        ({"level": "missing.lay"}, FileNotFoundError, "missing.lay"),
        ({"level": 3}, TypeError, "level must be"),
        ({"level": lab.Level("###\n#.#\n###")}, ValueError, "the level"),
        ({"level": lab.Generated((2, 2))}, ValueError, "width"),
        ({"level": lab.Generated(loops="x")}, ValueError, "none"),
    ],
)
def test_a_bad_argument_is_named(arguments, error, message):
    with pytest.raises(error, match=message):
        make_scenario(**{"game": "pacman"} | arguments)
