"""A large room, and a long retrospective."""
import os
import shutil
from pathlib import Path

import journals
import rig
from rig import KATA, medians, new_path, report, seconds, workspace


def room_of(source: Path, runs: int) -> float:
    room = new_path()
    rig.run("git", "init", "--bare", room)
    journals.grow(source, room, [f"refs/kata/journals/pair-{pair}/bowling/1" for pair in range(100)], runs)

    def first_look() -> float:
        shutil.rmtree(Path(os.environ["XDG_CACHE_HOME"]) / "kata/rooms", ignore_errors=True)
        return seconds(lambda: rig.run(KATA, "room", room))

    def bare_fetch() -> float:
        mirror = new_path()
        rig.run("git", "init", "--bare", mirror)
        return seconds(lambda: rig.run("git", "fetch", room, "+refs/kata/*:refs/kata/*", cwd=mirror))

    ours, baseline = medians(first_look, bare_fetch, rounds=3)
    report(f"room of 100 pairs, {runs} runs each", ours, baseline, "2x the fetch + 0.5 s")
    return ours


def run() -> None:
    root = workspace("bowling", 3)
    report("room with ten times the runs", *reversed([room_of(root, 30), room_of(root, 300)]), "at most 10x the time")

    journals.grow(root, root, ["refs/kata/journal"], 1000)
    ours, baseline = medians(lambda: seconds(lambda: rig.run(KATA, "retro", cwd=root)),
                             lambda: seconds(lambda: rig.run("git", "log", "--patch", "refs/kata/journal", cwd=root)), rounds=3)
    size = (root / "retro.html").stat().st_size / 1e6
    report(f"retro of 1,000 runs ({size:.1f} MB)", ours, baseline, "about 1 s, under 5 MB")
