"""The episode that `watch` plays, in a form that can be pickled."""

import operator
from collections.abc import Mapping, Sequence

from laberinto import _native
from laberinto._actions import ActionLike


class Recording:
    """An episode, and the actions that its agents have taken.

    A pickle holds the seed and the actions, and loading plays them again.

    Args:
        scenario: What is played.
        seed: The seed of the game.
        bots: For each seat, the strength of its bot, or `None` for an agent.
        steps: The steps to play at once, each as `step` takes it.

    Attributes:
        episode: The episode, with its film. Only `step` may advance it.
    """

    def __init__(
        self,
        scenario: _native.Scenario,
        seed: int,
        bots: Sequence[str | None],
        steps: Sequence[Mapping[int, ActionLike]] = (),
    ) -> None:
        self.episode = _native.FilmedEpisode(scenario, seed, bots)
        self._start = (scenario, seed, bots)
        self._steps: list[dict[int, int | str]] = []
        for actions in steps:
            self.step(actions)

    def __reduce__(self) -> tuple[type["Recording"], tuple[object, ...]]:
        return Recording, (*self._start, self._steps)

    def step(self, actions: Mapping[int, ActionLike]) -> None:
        """Plays one step, which begins these `actions`, by seat."""
        for seat, action in actions.items():
            self.episode.act(seat, action)
        self.episode.advance()
        self._steps.append({seat: _plain(it) for seat, it in actions.items()})


def _plain(action: ActionLike) -> int | str:
    """Copies `action`, which may be an array that its agent changes later."""
    return action if isinstance(action, str) else operator.index(action)
