"""From a save to its verdict, in watch mode."""
import json
import os
import shutil
import statistics
import subprocess
import time
from pathlib import Path
from typing import Callable

import journals
from rig import KATA, baseline_of, edit, edited, medians, new_path, report, run, seconds, workspace

TEST = "tests/bowling_game_test.cpp"
SOURCE = "src/bowling_game.cpp"


def cpu_seconds_of(process: int) -> float:
    """With all that it has started, whether that has ended or not."""
    try:
        own = sum(map(int, Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[11:15]))
    except OSError:
        return 0
    return own / os.sysconf("SC_CLK_TCK") + sum(cpu_seconds_of(int(child)) for child in run("pgrep", "-P", process, check=False).split())


class Watch:
    first_results_at = 0.0

    def __init__(self, root: Path, compiler: str = "", baseline: Callable[[], object] | None = None, kata: Path = KATA) -> None:
        self.root = root
        self.baseline = baseline or baseline_of(root)
        self.process = subprocess.Popen([kata, "watch", "--json"], cwd=root, env={**os.environ, "KATA_CXX": compiler},
                                        stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.await_green()

    def next_verdict(self) -> str:
        assert self.process.stdout
        while not (line := self.process.stdout.readline()).startswith(b"{"):
            assert line, "kata watch has ended"
            if b"confirming" in line:
                self.first_results_at = time.perf_counter()
        return json.loads(line)["verdict"]

    def type_in(self, files: dict[str, str]) -> None:
        """A terminal hears nothing of typing."""

    def tell_of_saving(self, files: dict[str, str]) -> None:
        """Nor of saving."""

    def await_green(self) -> None:
        assert self.next_verdict() == "green"

    def cpu_seconds(self) -> float:
        return cpu_seconds_of(self.process.pid)

    def await_quiet(self) -> None:
        """The step checks that follow a verdict must not slow the baseline down."""
        before = -1.0
        for _ in range(50):
            now = self.cpu_seconds()
            if abs(now - before) <= 0.015:
                return
            before = now
            time.sleep(0.6)
        raise RuntimeError("kata watch is still busy after half a minute with no save")

    def compare(self, what: str, file: str, target: str) -> None:
        firsts = []

        def save() -> float:
            self.await_quiet()
            text = edited(self.root / file)
            self.type_in({file: text})
            began = time.perf_counter()
            took = seconds(lambda: ((self.root / file).write_text(text), self.tell_of_saving({file: text}), self.await_green()))
            firsts.append(self.first_results_at - began if self.first_results_at > began else took)
            return took

        def rebuild() -> float:
            self.await_quiet()
            return seconds(self.baseline)

        ours, baseline = medians(save, rebuild)
        report(what, ours, baseline, target)
        if self.first_results_at:
            report("  its first results", statistics.median(firsts), baseline, "sooner")

    def report_idling(self, what: str, target: str) -> None:
        before = self.cpu_seconds()
        time.sleep(10)
        print(f"{what:<40}{(self.cpu_seconds() - before) * 10:7.1f} % of a core   target: {target}", flush=True)

    def __enter__(self) -> "Watch":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        self.process.wait()


def saves() -> None:
    with Watch(workspace("bowling", 3), "g++") as watch:
        watch.compare("test edit, g++ alone", TEST, "2x")


def first_verdict() -> None:
    shutil.rmtree(os.environ["XDG_CACHE_HOME"], ignore_errors=True)
    print(f"{'preparing, from an empty cache':<40}{seconds(lambda: run(KATA, 'doctor', '--prepare')) * 1000:7.0f} ms", flush=True)
    for exercise in ["bowling", "tennis", "tennis/scoreboard"]:
        root = new_path()
        began = time.perf_counter()
        run(KATA, "start", exercise, root)
        with Watch(root, baseline=lambda: None):
            ours = time.perf_counter() - began
        report(f"first verdict, {exercise}", ours, seconds(lambda: baseline_of(root)), "2 s")


def long_journal() -> None:
    root = workspace("bowling", 3)
    journals.grow(root, root, ["refs/kata/journal"], 5000)
    with Watch(root) as watch:
        watch.compare("test edit after 5,000 runs", TEST, "6x")
        watch.await_quiet()
        watch.report_idling("idle watching", "under 2%")
    compare_with_a_short_journal()


def compare_with_a_short_journal() -> None:
    def undo_in(root: Path) -> float:
        edit(root / SOURCE)
        return seconds(lambda: run(KATA, "undo", cwd=root))

    short, long = workspace("bowling", 3), workspace("bowling", 3)
    for root, runs in [(short, 100), (long, 10_000)]:
        journals.grow(root, root, ["refs/kata/journal"], runs)
    report("undo, 10,000 runs against 100", *medians(lambda: undo_in(long), lambda: undo_in(short)), "the same")
    for words, target in [(["log"], "the same"), (["log", "--all"], "at most 100x the time"), (["retro"], "at most 100x the time")]:
        times = medians(*[lambda root=root: seconds(lambda: run(KATA, *words, cwd=root)) for root in (long, short)], rounds=5)
        report(f"{' '.join(words)}, 10,000 runs against 100", *times, target)
