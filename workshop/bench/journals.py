"""Long journals, made by repeating a real entry."""
import json
from pathlib import Path

from rig import run


def grow(source: Path, repository: Path, refs: list[str], runs: int) -> None:
    """Gives each ref that many more runs, each with a small change to the code of the workspace `source`."""
    log = run("git", "log", "-1", "--grep=^run", "--format=%b", "refs/kata/journal", cwd=source)
    entry = json.loads(log)
    code = (source / "src/bowling_game.cpp").read_text()
    script = []
    for ref in refs:
        parent = run("git", "rev-parse", "--verify", "--quiet", ref, cwd=repository, check=False)
        for number in range(runs):
            entry["time"] += 1
            entry["standing"]["number"] = entry["standing"]["runs"] = number + 2
            message = f"run\n\n{json.dumps(entry)}\n"
            text = f"{code}// {ref} {number}\n"
            script.append(f"commit {ref}\ncommitter kata <kata@localhost> {entry['time'] // 1000} +0000\n"
                          f"data {len(message)}\n{message}{'from ' + parent if parent and number == 0 else ''}"
                          f"M 100644 inline src/bowling_game.cpp\ndata {len(text.encode())}\n{text}\n")
    run("git", "fast-import", "--quiet", cwd=repository, stdin="".join(script))
