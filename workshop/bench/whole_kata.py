"""Every save of two katas, in the terminal and in an editor. saves.bundle has a fixed copy of them, so that figures compare."""
import os
import shutil
import signal
import statistics
import time
from pathlib import Path
from unittest.mock import patch

from editor import Editor
from loop import Watch
from rig import KATA, SCRATCH, baseline_of, new_path, report, run, seconds

THINKING_SECONDS = 3
# By name: the program, the pause after the last key (None in a terminal), and the goal.
VIEWS = {"terminal": (KATA, None, "20x"), "editor, pause of 0.5 s": (KATA, 0.5, "100x")}
if other := os.environ.get("OTHER_KATA"):
    VIEWS |= {f"{name}, other": (Path(other), pause, "none") for name, (_, pause, _) in VIEWS.items()}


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


def wait_for_one_save(watch: Watch, files: dict[str, str]) -> float:
    """A watch is stopped outside its turn, so it gets its three seconds for the step checks and no more."""
    watch.process.send_signal(signal.SIGCONT)
    watch.type_in(files)
    wait = seconds(lambda: (save_all(watch.root, files), watch.tell_of_saving(files), watch.next_verdict()))
    time.sleep(THINKING_SECONDS)
    watch.process.send_signal(signal.SIGSTOP)
    return wait


def begin(view: str, exercise: str, starter: dict[str, str]) -> Watch:
    """Each view has a cache of its own, or it would find what another has just compiled."""
    with patch.dict(os.environ, XDG_CACHE_HOME=f"{SCRATCH.name}/cache of {list(VIEWS).index(view)}"):
        root = new_path()
        kata, pause, _ = VIEWS[view]
        run(kata, "start", exercise, root)
        save_all(root, starter)
        watch = Watch(root, baseline=lambda: None, kata=kata) if pause is None else Editor(root, pause, lambda: None, kata)
    time.sleep(THINKING_SECONDS)
    watch.process.send_signal(signal.SIGSTOP)
    return watch


def waits_in(exercise: str, saves: Path) -> list[list[float]]:
    """For each save, the wait for the baseline, and then the wait in each view."""
    commits = run("git", "rev-list", "--reverse", exercise.replace("/", "-"), cwd=saves).split()
    starter, *moves = [files_at(saves, commit) for commit in commits]
    watches = [begin(view, exercise, starter) for view in VIEWS]
    copy = new_path()
    shutil.copytree(watches[0].root, copy, symlinks=True)
    baseline = baseline_of(copy)
    waits = []
    for files in moves:
        save_all(copy, files)
        waits.append([seconds(baseline), *(wait_for_one_save(watch, files) for watch in watches)])
    for watch in watches:
        with watch:
            watch.process.send_signal(signal.SIGCONT)
    return waits


def replay() -> None:
    saves = new_path()
    run("git", "clone", "--mirror", Path(__file__).parent / "saves.bundle", saves)
    baselines, *views = zip(*waits_in("bowling", saves), *waits_in("tennis/scoreboard", saves))
    for (view, (_, _, target)), ours in zip(VIEWS.items(), views):
        report(f"{len(ours)} saves, {view}", sum(ours), sum(baselines), target)
        report("  the median save", statistics.median(ours), statistics.median(baselines), "none")
        report("  the slowest save", max(ours), max(baselines), "none")
