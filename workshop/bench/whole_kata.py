"""Every save of two katas, in watch mode. saves.bundle has them as release 1 taught them, so that figures compare."""
import shutil
import signal
import statistics
import time
from pathlib import Path

from loop import Watch
from rig import KATA, baseline_of, new_path, report, run, seconds

THINKING_SECONDS = 3


def files_at(saves: Path, commit: str) -> dict[str, str]:
    paths = run("git", "ls-tree", "-r", "--name-only", commit, cwd=saves).splitlines()
    return {path: run("git", "show", f"{commit}:{path}", cwd=saves) for path in paths}


def save_all(root: Path, files: dict[str, str]) -> None:
    for old in [*root.glob("src/*"), *root.glob("tests/*"), *root.glob("given/*")]:
        if str(old.relative_to(root)) not in files:
            old.unlink()
    for path, text in files.items():
        if not (root / path).exists() or (root / path).read_text() != text:
            (root / path).write_text(text)


def waits_in(exercise: str, saves: Path) -> list[tuple[float, float]]:
    """For each save, the wait for the coach and the wait for the baseline."""
    commits = run("git", "rev-list", "--reverse", exercise.replace("/", "-"), cwd=saves).split()
    starter, *moves = [files_at(saves, commit) for commit in commits]
    root = new_path()
    run(KATA, "start", exercise, root)
    save_all(root, starter)
    # The baseline has a copy, and its turn while the coach is stopped, so the coach gets its three seconds and no more.
    copy = new_path()
    shutil.copytree(root, copy, symlinks=True)
    waits = []
    with Watch(root, baseline=baseline_of(copy)) as watch:
        time.sleep(THINKING_SECONDS)
        for files in moves:
            ours = seconds(lambda: (save_all(root, files), watch.next_verdict()))
            time.sleep(THINKING_SECONDS)
            save_all(copy, files)
            watch.process.send_signal(signal.SIGSTOP)
            waits.append((ours, seconds(watch.baseline)))
            watch.process.send_signal(signal.SIGCONT)
    return waits


def replay() -> None:
    saves = new_path()
    run("git", "clone", "--mirror", Path(__file__).parent / "saves.bundle", saves)
    ours, baselines = zip(*waits_in("bowling", saves), *waits_in("tennis/scoreboard", saves))
    report(f"{len(ours)} saves, in all", sum(ours), sum(baselines), "10x, toward 15x")
    report("the median save", statistics.median(ours), statistics.median(baselines), "300 ms")
    report("the slowest save", max(ours), max(baselines), "none")
