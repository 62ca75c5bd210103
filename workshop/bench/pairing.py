"""A hand-over, against the git commands that a pair would type."""
import rig
from rig import KATA, edit, medians, new_path, report, seconds, workspace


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
        return seconds(lambda: [rig.run(*words, cwd=ann) for words in anns] + [rig.run(*bobs, cwd=bob)])

    ours, baseline = medians(lambda: hand_over([[KATA, "pass"]], [KATA, "take"]),
                             lambda: hand_over([["git", "add", "-A"], ["git", "commit", "-m", "Pass"], ["git", "push"]], ["git", "pull"]),
                             rounds=15)
    report("pass and take", ours, baseline, "at most 2x the time")
