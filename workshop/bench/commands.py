"""What a pair waits for now and then, each on a small input and on one ten times as large."""
import os
import shutil
from pathlib import Path

import rig
from rig import KATA, baseline_of, edit, new_path, report, seconds, workspace

CHECKOUT = Path(__file__).parents[2]


def judging(size: str, root: Path) -> None:
    rebuild = baseline_of(root)
    for command in ["coverage", "step"]:
        edit(root / "src/bowling_game.cpp")
        ours = seconds(lambda: rig.run(KATA, command, cwd=root))
        edit(root / "tests/bowling_game_test.cpp")
        report(f"{command}, {size}", ours, seconds(rebuild), "none; against one rebuild")


def joining(files: int) -> None:
    room, katas = new_path(), new_path()
    rig.run("git", "init", "--bare", room)
    rig.run(KATA, "new", katas / "own")
    for number in range(files):
        (katas / f"own/starter/src/part_{number}.hpp").write_text(f"inline int part_{number}() {{ return {number}; }}\n")
    rig.run("env", f"KATA_PATH={katas}", KATA, "round", room, "own")
    laptop = new_path()
    laptop.mkdir()
    ours = seconds(lambda: rig.run(KATA, "start", "--pair", "ab-cd", "--remote", room, cwd=laptop))
    report(f"joining a round of {files} files", ours, seconds(lambda: rig.run("git", "clone", "--mirror", room, new_path())), "none; against a clone")


def run() -> None:
    judging("after 1 step", workspace("bowling", 1))
    judging("after 10 steps", workspace("bowling", 10))
    joining(20)
    joining(200)


def first_start(size: str, more_exercises: int) -> None:
    clone, plain = new_path(), new_path()
    rig.run("git", "clone", CHECKOUT, clone)
    for number in range(more_exercises):
        shutil.copytree(clone / "workshop/katas/fizzbuzz", clone / f"workshop/katas/copy-{number}")
    shutil.rmtree(os.environ["XDG_CACHE_HOME"], ignore_errors=True)
    ours = seconds(lambda: rig.run("env", "-u", "BUILD", "make", "start", cwd=clone))
    shutil.copytree(clone / "bowling/starter", plain)
    report(f"make start, {size}", ours, seconds(lambda: baseline_of(plain)), "none; against the starter's first build")


def from_a_fresh_clone() -> None:
    first_start("in a fresh clone", 0)
    first_start("with 200 more exercises", 200)
