"""The battle for several agents, with PettingZoo's interfaces."""

import copy
import pickle

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test

import laberinto as lab

BATTLES = [
    {"players": 4},
    {"options": {"teams": [1, 1, 2, 2]}, "obs": "features", "sticky": 0.2},
    {"players": 3, "options": {"revenge": True, "time": 30}},
    {"bots": {0: "weak", 2: "weak"}, "max_episode_steps": 20, "ticks": 4},
    {"players": 2, "obs": "pixels84", "max_episode_steps": 5},
]


def step(arena, **actions):
    """Plays `actions`. The other agents wait."""
    return arena.step(dict.fromkeys(arena.agents, "wait") | actions)


def blow_up(arena, agent):
    """Has `agent` stand on its own bomb, and returns the step that kills it."""
    result = step(arena, **{agent: "bomb"})
    while result[4][agent]["lives"]:
        result = step(arena)
    return result


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("arguments", BATTLES)
def test_it_passes_pettingzoos_checks(arguments):
    parallel_api_test(lab.battle.parallel_env(**arguments), num_cycles=200)
    parallel_seed_test(lambda: lab.battle.parallel_env(**arguments))


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_the_aec_form_passes_pettingzoos_check():
    api_test(lab.battle.env(players=2, obs="features"), num_cycles=50)


def test_an_agent_leaves_when_it_dies_and_the_last_one_wins():
    arena = lab.battle.parallel_env(players=3)
    arena.reset(seed=0)
    _, rewards, terminated, _, _ = blow_up(arena, "player_1")
    assert list(rewards.values()) == [0, -1, 0]
    assert list(terminated.values()) == [False, True, False]
    assert arena.agents == ["player_0", "player_2"]
    result = blow_up(arena, "player_0")
    while arena.agents:
        result = step(arena)
    assert result[1]["player_2"] == 1
    assert result[4]["player_2"]["outcome"] == "won"
    with pytest.raises(ResetNeeded):
        arena.step({})


def test_a_dead_agent_stays_while_its_team_can_win():
    arena = lab.battle.parallel_env(options={"teams": [1, 1, 2, 2]})
    arena.reset(seed=0)
    _, _, terminated, _, infos = blow_up(arena, "player_0")
    assert not terminated["player_0"]
    assert infos["player_0"]["action_mask"].tolist() == [1, 0, 0, 0, 0, 0, 0]
    blow_up(arena, "player_1")
    assert not {"player_0", "player_1"} & set(arena.agents)


def test_a_rider_is_still_an_agent():
    arena = lab.battle.parallel_env(players=3, options={"revenge": True})
    arena.reset(seed=0)
    blow_up(arena, "player_0")
    for _ in range(20):
        infos = step(arena)[4]
    assert infos["player_0"]["action_mask"][1:].any()


def test_one_agent_among_bots_plays_the_gymnasium_battle(tmp_path):
    arena = lab.battle.parallel_env(players=2, bots={1: "fair"})
    env = gym.make("Laberinto/BombermanBattle-v0", players=2, bots="fair")
    assert arena.possible_agents == ["player_0"]
    arena.reset(seed=6)
    env.reset(seed=6)
    for action in ("right", "bomb", "left", "down"):
        ours = tuple(part["player_0"] for part in step(arena, player_0=action))
        assert data_equivalence(ours, env.step(action), True)
    arena.save_replay(tmp_path / "arena")
    env.unwrapped.save_replay(tmp_path / "env")
    assert (tmp_path / "arena").read_bytes() == (tmp_path / "env").read_bytes()


def test_an_agent_is_named_for_its_seat_and_sees_from_there():
    arena = lab.battle.parallel_env(bots={0: "weak", 2: "weak"})
    observations, _ = arena.reset(seed=0)
    assert arena.agents == ["player_1", "player_3"]
    assert arena.game_state("player_3").seat == 3
    assert not data_equivalence(*observations.values())


@pytest.mark.parametrize(
    "clone", [copy.deepcopy, lambda arena: pickle.loads(pickle.dumps(arena))]
)
def test_a_copy_goes_on_as_the_original_does(clone):
    arena = lab.battle.parallel_env(bots={2: "weak"}, sticky=0.3)
    arena.reset(seed=0)
    blow_up(arena, "player_0")
    other = clone(arena)
    for action in ("left", "up", "down", "right") * 2:
        results = [step(it, player_1=action) for it in (arena, other)]
        assert data_equivalence(*results, True)


def test_bad_actions_are_refused_before_anybody_moves():
    arena = lab.battle.parallel_env(players=2)
    with pytest.raises(ResetNeeded):
        arena.step({})
    arena.reset(seed=0)
    before = arena.game_state("player_0")
    with pytest.raises(ValueError, match="no action for player_1"):
        arena.step({"player_0": 0})
    with pytest.raises(ValueError, match="unknown agent 'player_2'"):
        step(arena, player_2=0)
    with pytest.raises(ValueError, match="unknown action 7"):
        step(arena, player_0="bomb", player_1=7)
    with pytest.raises(TypeError, match="dictionary"):
        arena.step([0, 0])
    assert arena.game_state("player_0") == before


def test_some_seat_must_be_left_for_an_agent():
    with pytest.raises(ValueError, match="none is left for an agent"):
        lab.battle.parallel_env(players=2, bots={0: "weak", 1: "weak"})
    with pytest.raises(TypeError, match="each seat"):
        lab.battle.parallel_env(bots="weak")


def test_a_battle_refuses_another_mode_by_name():
    with pytest.raises(TypeError, match="unknown argument 'mode'"):
        lab.battle.parallel_env(mode="adventure")


def test_a_draw_ends_on_its_flames_and_not_on_the_next_round():
    level = lab.Level("range = 2\n#######\n#P P  #\n#######")
    arena = lab.battle.parallel_env(level=level, obs="pixels")
    first, _ = arena.reset(seed=0)
    last, *_ = arena.step({"player_0": "bomb", "player_1": "wait"})
    while arena.agents:
        last, *_ = arena.step(dict.fromkeys(arena.agents, "wait"))
    state = arena.game_state("player_0")
    assert (state.outcome, state.lives) == ("lost", 0)
    number_of_round = np.s_[:22, :100]
    before, after = (it["player_0"][number_of_round] for it in (first, last))
    assert np.array_equal(before, after)


def test_the_picture_shows_only_a_bot_as_a_bot():
    def picture(bots):
        arena = lab.battle.parallel_env(bots=bots, render_mode="rgb_array")
        arena.reset(seed=0)
        return arena.render()

    assert not np.array_equal(picture({}), picture({3: "weak"}))
