"""The scorers on a large file, and the API under load."""
import random
import re
import subprocess

from rig import BUILD, medians, new_path, report, run, seconds


def files() -> None:
    """Forty-seven points are too few to end a match, so any winners make a legal line."""
    chance = random.Random(1)
    long_deuce = "12" * 75
    lines = [long_deuce + "".join(chance.choices("12", k=47)) for _ in range(1000)]
    whole_matches = ["1111" "2222" * 6 + "1111111" + "221212" "121211" * 5 + "2222" "2222" + "12111" * 6 for _ in range(1000)]
    file = new_path()
    text = "\n".join((lines + whole_matches) * 60) + "\n"
    file.write_text(text)

    def timed(*words: object) -> float:
        return seconds(lambda: subprocess.run([*map(str, words), file], stdout=subprocess.DEVNULL, check=True))

    ours, baseline = medians(lambda: timed(BUILD / "bin/tennis", "score", "--json", "--file"), lambda: timed("fold", "-w", "1"), rounds=5)
    points = len(text) - text.count("\n")
    report(f"tennis, {points / ours / 1e6:.0f} million points a second", ours, baseline, "20 million a second")


def seconds_for_a_thousand(words: list[object], path: str) -> float:
    with subprocess.Popen([str(word) for word in words], stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        origin = re.findall(r"http://[\d.]+:\d+", server.stdout.readline())[0]
        rate = re.findall(r"Requests/sec: +([\d.]+)", run("wrk", "-t1", "-c4", "-d2s", origin + path))[0]
        server.terminate()
    return 1000 / float(rate)


def api() -> None:
    ours, baseline = medians(lambda: seconds_for_a_thousand([BUILD / "bin/bowling", "serve", "--port", 0], "/state"),
                             lambda: seconds_for_a_thousand([BUILD / "bowling/fixed_reply", 0], "/state"), rounds=5)
    report(f"1,000 GET /state ({baseline / ours:.0%} of the rate)", ours, baseline, "70% of the rate")
