"""From a save to its verdict, in watch mode."""
import json
import os
import subprocess
import time
from pathlib import Path
from typing import Callable

import journals
from rig import KATA, baseline_of, edit, medians, report, run, seconds, workspace

TEST = "tests/bowling_game_test.cpp"
SOURCE = "src/bowling_game.cpp"


class Watch:
    def __init__(self, root: Path, compiler: str = "clang++", baseline: Callable[[], object] | None = None) -> None:
        self.root = root
        self.baseline = baseline or baseline_of(root)
        self.process = subprocess.Popen([KATA, "watch", "--json"], cwd=root, env={**os.environ, "KATA_CXX": compiler},
                                        stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.await_green()

    def next_verdict(self) -> str:
        assert self.process.stdout
        return json.loads(self.process.stdout.readline())["verdict"]

    def await_green(self) -> None:
        assert self.next_verdict() == "green"

    def has_children(self) -> bool:
        return bool(run("pgrep", "-P", self.process.pid, check=False))

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().split()
        return sum(map(int, fields[13:17])) / os.sysconf("SC_CLK_TCK")

    def await_quiet(self) -> None:
        """The step checks that follow a verdict must not slow the baseline down."""
        before = -1.0
        while (now := self.cpu_seconds()) - before > 0.015 or self.has_children():
            before = now
            time.sleep(0.6)

    def compare(self, what: str, file: str, target: str) -> None:
        def save() -> float:
            self.await_quiet()
            return seconds(lambda: (edit(self.root / file), self.await_green()))

        def rebuild() -> float:
            self.await_quiet()
            return seconds(self.baseline)

        ours, baseline = medians(save, rebuild)
        report(what, ours, baseline, target)

    def report_idling(self) -> None:
        self.await_quiet()
        before = self.cpu_seconds()
        time.sleep(10)
        print(f"{'idle watching':<40}{(self.cpu_seconds() - before) * 10:7.1f} % of a core   target: under 2%", flush=True)

    def __enter__(self) -> "Watch":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        self.process.wait()


def saves() -> None:
    with Watch(workspace("bowling", 3)) as watch:
        watch.compare("test edit", TEST, "6x, toward 10x")
        watch.compare("source edit", SOURCE, "3x, toward 6x")
        watch.report_idling()
    with Watch(workspace("tennis/scoreboard", 1)) as watch:
        watch.compare("edit of a test with a mock", "tests/umpire_test.cpp", "5x")
    with Watch(workspace("bowling", 3), "g++") as watch:
        watch.compare("test edit, g++ alone", TEST, "2x")


def long_journal() -> None:
    root = workspace("bowling", 3)
    journals.grow(root, root, ["refs/kata/journal"], 5000)
    with Watch(root) as watch:
        watch.compare("test edit after 5,000 runs", TEST, "6x")
        watch.compare("source edit after 5,000 runs", SOURCE, "3x")
