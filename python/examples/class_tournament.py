"""Marks a class at Pac-Man, and then has it fight battles.

With no arguments, it makes up a small class to show what the results look like.
"""

import argparse
import shutil
import tempfile
from pathlib import Path

import laberinto as lab

SAMPLES = {
    "dice.py": """
import random

def act(state):
    return random.choice(state.legal_actions())
""",
    "typo.py": """
def act(state):
    return state.legal_action()[0]
""",
}


def write_samples(folder: Path) -> None:
    """Fills `folder` with three hand-ins, one of which has a mistake."""
    shutil.copy(Path(__file__).with_name("first_agent.py"), folder)
    for name, source in SAMPLES.items():
        (folder / name).write_text(source, encoding="utf-8")


def run(hand_ins: Path, output: Path, seeds: int) -> None:
    """Plays both tournaments, and writes their files into `output`."""
    marks = lab.evaluate(
        [hand_ins, "bot"], "pacman", level=lab.Generated(), seeds=seeds
    )
    print(marks, end="\n\n")
    marks.to_csv(output / "marks.csv")

    battles = lab.evaluate(
        [hand_ins, "bot:weak"],
        "bomberman",
        "battle",
        players=2,
        seeds=seeds,
        replays=output / "replays",
    )
    print(battles)
    battles.to_csv(output / "battles.csv")


def main() -> None:
    """Reads the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hand_ins", nargs="?", type=Path, help="their folder")
    parser.add_argument("--output", type=Path, default=Path("results"))
    parser.add_argument("--seeds", type=int, default=20)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as samples:
        write_samples(Path(samples))
        hand_ins = arguments.hand_ins or Path(samples)
        run(hand_ins, arguments.output, arguments.seeds)


if __name__ == "__main__":
    main()
