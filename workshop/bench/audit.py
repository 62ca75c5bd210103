"""Planted bugs and mutants, with none of them in the cache."""
import json
import os
import shutil
from pathlib import Path

import rig
from rig import KATA, baseline_of, edit, medians, report, seconds, workspace


def first_time(root: Path, command: str) -> tuple[float, int]:
    """The command's time, and how many faults it tried. Only the pair's own code and the checks are compiled."""
    shutil.rmtree(Path(os.environ["XDG_CACHE_HOME"]) / "kata/objects")
    rig.run(KATA, "test", cwd=root)
    answers = []
    took = seconds(lambda: answers.append(json.loads(rig.run(KATA, command, "--json", cwd=root, check=False))))
    return took, answers[0]["of"]


def run() -> None:
    root = workspace("bowling", 10)
    rebuild = baseline_of(root)

    def rebuild_after(file: str) -> float:
        original = (root / file).read_text()
        edit(root / file)
        took = seconds(rebuild)
        (root / file).write_text(original)
        rebuild()
        return took

    bugs = first_time(root, "bugs")[1]
    ours, baseline = medians(lambda: first_time(root, "bugs")[0], lambda: rebuild_after("tests/bowling_game_test.cpp"), rounds=3)
    report(f"{bugs} bugs, against one rebuild", ours, baseline, "at most 2x the time")

    mutants = first_time(root, "mutate")[1]
    ours, baseline = medians(lambda: first_time(root, "mutate")[0], lambda: rebuild_after("src/bowling_game.cpp"), rounds=3)
    report(f"{mutants} mutants, against a rebuild each", ours, baseline * mutants, "8x")
