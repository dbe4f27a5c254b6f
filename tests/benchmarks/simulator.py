"""The simulator's speed beside crapssim's, its memory, and how its time grows with the trials.

    python -m tests.benchmarks.simulator

Each figure is for a whole process on one core, in CPU seconds. It needs Linux or macOS.
"""

import compileall
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

ROOT = Path(__file__).parents[2]
TRIALS, ROLLS = 100_000, 200
CRAPSSIM_TRIALS = 300
"""It would take an hour for as many as ours, so it plays fewer, with its start-up left out."""

RUNS = 9
"""The two take turns. A shared core's speed drifts, so each turn gives a ratio of its own."""

LEAST_SPEED_UP = 300
MOST_MIB = 200
MOST_GROWTH = 11

FULL_ODDS = "{4: 3, 5: 4, 6: 5, 8: 5, 9: 4, 10: 3}"
SAME_IN_CRAPSSIM = {
    "pass-line": "BetPassLine(10)",
    "pass-odds": f"BetPassLine(10) + PassLineOddsMultiplier({FULL_ODDS})",
    "three-point-molly": (
        f"BetPassLine(10) + PassLineOddsMultiplier({FULL_ODDS})"
        f" + CountStrategy(Come, 2, Come(10)) + ComeOddsMultiplier({FULL_ODDS})"
    ),
}
CRAPSSIM = """
import json, time
from crapssim import Table
from crapssim.bet import Come
from crapssim.strategy.odds import ComeOddsMultiplier, PassLineOddsMultiplier
from crapssim.strategy.single_bet import BetPassLine
from crapssim.strategy.tools import CountStrategy
rolls, start = 0, time.process_time()
for seed in range({trials}):
    table = Table(seed=seed)
    table.add_player(1000, {strategy})
    table.run({rolls}, verbose=False)
    rolls += table.dice.n_rolls
print(json.dumps({{"rolls": rolls, "seconds": time.process_time() - start}}))
"""

# Its positions hardly ever repeat, so it fills the cache.
SPRAWLING = """
version = 1
name = "Sprawling"
[[rule]]
when = "always"
then = ["bet 5 on pass", "bet 5 on come", "back come with 1x odds", "bet 1 on fire", "bet 1 on all",
  "bet 6 on place 6", "press place 6 by 6", "bet 1 on hard 8", "press hard 8 by 1"]
"""


def measure(*words):
    """Rolls played, CPU seconds and peak MiB of one Python process."""
    # Idle threads of crapssim's numpy would count against it.
    env = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, *map(str, words)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=env) as process:
        output = process.stdout.read()
        _, _, usage = os.wait4(process.pid, 0)
    mib = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    told = json.loads(output)
    return told["rolls"], told.get("seconds", usage.ru_utime + usage.ru_stime), mib


def ours(strategy, trials, *more):
    options = ["--trials", trials, "--rolls", ROLLS, "--seed", 1, "--jobs", 1, "--json", *more]
    return measure(ROOT / "main.py", "simulate", strategy, *options)


def theirs(strategy, trials):
    code = CRAPSSIM.format(trials=trials, rolls=ROLLS, strategy=SAME_IN_CRAPSSIM[strategy])
    return measure("-c", code)


def main():
    met = []
    # As an install does, whatever PYTHONDONTWRITEBYTECODE says.
    for package in ("engine", "ui"):
        compileall.compile_dir(ROOT / package, quiet=1)
    print(f"{'rolls per CPU second':20}{'ours':>12}{'crapssim':>10}{'ratio':>8}{'MiB':>6}  ratios")
    for strategy in SAME_IN_CRAPSSIM:
        turns = [(ours(strategy, TRIALS), theirs(strategy, CRAPSSIM_TRIALS)) for _ in range(RUNS)]
        speeds = [(we[0] / we[1], they[0] / they[1]) for we, they in turns]
        ratios = [speed / their_speed for speed, their_speed in speeds]
        speed, their_speed = map(median, zip(*speeds, strict=True))
        ratio, mib = median(ratios), max(we[2] for we, _ in turns)
        print(
            f"{strategy:20}{speed:12,.0f}{their_speed:10,.0f}{ratio:8,.0f}{mib:6.0f}"
            f"  {min(ratios):,.0f} to {max(ratios):,.0f}"
        )
        met += [ratio >= LEAST_SPEED_UP, mib < MOST_MIB]

    _, fewer, _ = sorted(ours("pass-line", TRIALS) for _ in range(RUNS))[RUNS // 2]
    _, more, mib = ours("pass-line", 10 * TRIALS)
    print(f"Ten times the trials: {more / fewer:.1f} times the time, and {mib:.0f} MiB")
    met += [more / fewer <= MOST_GROWTH, mib < MOST_MIB]

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "sprawling.toml")
        path.write_text(SPRAWLING, encoding="utf-8")
        rolls, seconds, mib = ours(path, 300, "--bankroll", 1_000_000)
    print(f"With the cache full: {rolls / seconds:,.0f} rolls per CPU second, and {mib:.0f} MiB")
    met.append(mib < MOST_MIB)

    print("Every target is met." if all(met) else "A target was missed.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
