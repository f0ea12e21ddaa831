"""What a released package offered is still there.

Never change a file in `fixtures` to make a test pass. For a new release,
`python test_releases.py` writes a folder of its own.
"""

import importlib.util
import inspect
import pickle
from pathlib import Path

import gymnasium as gym
import pytest

import laberinto as lab

FIXTURES = Path(__file__).parent / "fixtures"
RELEASES = sorted(folder.name for folder in FIXTURES.glob("*"))
HAS_SB3 = importlib.util.find_spec("stable_baselines3") is not None
PRIVATE_CONSTRUCTORS = (
    "laberinto.Results.__init__",
    "laberinto.WatchResult.__init__",
)


def parameters(name, function):
    """Yields a line for each named parameter: its position, and its default."""
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):
        return
    for index, parameter in enumerate(signature.parameters.values()):
        line = f"{name}({parameter.replace(annotation=parameter.empty)})"
        if parameter.kind == parameter.KEYWORD_ONLY:
            yield line
        elif "*" not in line and parameter.name != "self":
            yield f"{line} at {index}"


def members(name, item):
    """Yields a line for `item`, and for each public member of a class."""
    yield name
    if not inspect.isclass(item):
        yield from parameters(name, item)
        return
    ours = [it for it in item.__mro__ if it.__module__.startswith("laberinto")]
    for member in {member for it in ours for member in vars(it)}:
        if member == "__init__" or not member.startswith("_"):
            yield from members(f"{name}.{member}", getattr(item, member))


def listing():
    """Returns a line for each thing that a program can rely on."""
    lines = {f"Action.{action.name} = {action.value}" for action in lab.Action}
    for module in [lab, lab.battle, *([lab.sb3] if HAS_SB3 else [])]:
        for name in module.__all__:
            item = getattr(module, name)
            lines.update(members(f"{module.__name__}.{name}", item))
    for env_id, spec in gym.registry.items():
        if spec.namespace == "Laberinto":
            lines.add(f"{env_id} stops after {spec.max_episode_steps}")
            for obs in ["grid", "features"]:
                env = gym.make(env_id, obs=obs)
                shape, actions = env.observation_space.shape, env.action_space.n
                lines.add(f"{env_id} has {actions} actions and {obs} {shape}")
            lines.update(f"{env_id} info {key}" for key in env.reset()[1])
    lines.update(members("Env", type(env.unwrapped)))
    lines.update(members("VectorEnv", type(gym.make_vec(env.spec.id))))
    return {line for line in lines if not line.startswith(PRIVATE_CONSTRUCTORS)}


def started_env():
    env = gym.make("Laberinto/PacMan-v0", obs="features").unwrapped
    env.reset(seed=1)
    env.step(lab.Action.LEFT)
    return env


@pytest.mark.parametrize("release", RELEASES)
def test_every_released_name_and_environment_is_still_there(release):
    released = (FIXTURES / release / "names.txt").read_text().splitlines()
    wanted = {it for it in released if HAS_SB3 or ".sb3." not in it}
    assert sorted(wanted - listing()) == []


@pytest.mark.parametrize("release", RELEASES)
def test_a_pickled_environment_goes_on_with_its_episode(release):
    loaded = pickle.loads((FIXTURES / release / "pacman.pickle").read_bytes())
    old, new = (env.step(lab.Action.LEFT) for env in (loaded, started_env()))
    assert (old[0].tolist(), old[1]) == (new[0].tolist(), new[1])


if __name__ == "__main__":
    assert HAS_SB3, "install Stable-Baselines3, so that its names are listed"
    folder = FIXTURES / lab.__version__
    folder.mkdir(parents=True)
    (folder / "names.txt").write_text("\n".join(sorted(listing())) + "\n")
    (folder / "pacman.pickle").write_bytes(pickle.dumps(started_env()))
