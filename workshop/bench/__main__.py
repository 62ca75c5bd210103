"""Runs the benchmarks named on the command line, or all of them."""
import sys

import adopted
import audit
import commands
import loop
import pairing
import review
import scorers
import whole_kata

BENCHMARKS = {"kata": whole_kata.replay, "loop": loop.saves, "adopted": adopted.saves, "idle": adopted.idling, "first": loop.first_verdict,
              "journal": loop.long_journal, "audit": audit.run, "pairing": pairing.run, "review": review.run, "scorers": scorers.files, "api": scorers.api,
              "commands": commands.run, "clone": commands.from_a_fresh_clone}

for name in sys.argv[1:] or BENCHMARKS:
    if name not in BENCHMARKS:
        sys.exit(f"There is no benchmark '{name}': choose from {', '.join(BENCHMARKS)}")
    BENCHMARKS[name]()
