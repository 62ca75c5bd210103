"""A hand-over, against the git commands that a pair would type."""
import subprocess
import time
from pathlib import Path

import rig
from rig import KATA, edit, medians, new_path, report, seconds, workspace


def seconds_to_first_line(words: list[object], folder: Path) -> float:
    """`take` speaks once the files are in place, and then runs the tests, which are not counted."""
    began = time.perf_counter()
    with subprocess.Popen([str(word) for word in words], cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert process.stdout
        process.stdout.readline()
        took = time.perf_counter() - began
        process.stdout.read()
    return took


def run() -> None:
    room = new_path()
    rig.run("git", "init", "--bare", room)
    ann = workspace("bowling", 3, "--pair", "ab-cd", "--remote", room)
    rig.run(KATA, "pass", cwd=ann)
    bob = new_path()
    rig.run(KATA, "start", "bowling", bob, "--pair", "ab-cd", "--remote", room)

    def hand_over(anns: list[list[object]], bobs: list[object]) -> float:
        edit(ann / "src/bowling_game.cpp")
        rig.run(KATA, "test", cwd=ann)
        passing = seconds(lambda: [rig.run(*words, cwd=ann) for words in anns])
        return passing + seconds_to_first_line(bobs, bob)

    ours, baseline = medians(lambda: hand_over([[KATA, "pass"]], [KATA, "take"]),
                             lambda: hand_over([["git", "add", "-A"], ["git", "commit", "-m", "Pass"], ["git", "push"]], ["git", "pull", "--quiet"]),
                             rounds=15)
    report("pass and take", ours, baseline, "at most 2x the time")
