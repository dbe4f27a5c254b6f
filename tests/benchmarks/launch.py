"""Launch time against a bare Qt window, memory after launch, and the cost of standing idle.

python -m tests.benchmarks.launch [FROZEN_PROGRAM]
"""

import compileall
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.screen import BET_BOX, resident_mib, screen
from tests.shipped.desktop import running
from tests.support import PROGRAM, ROOT

RUNS = 21
IDLE_SECONDS = 20
BARE = """
from PySide6.QtWidgets import QApplication, QMainWindow, QTabWidget, QWidget
application = QApplication([])
window, tabs = QMainWindow(), QTabWidget()
for title in ("Acey Ducey", "Craps"):
    tabs.addTab(QWidget(), title)
window.setCentralWidget(tabs)
window.resize(1180, 780)
window.show()
application.exec()
"""


def busy_seconds(pid):
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def at_rest(display, command):
    # A window manager gives it the focus, so that the cursor blinks as it does for a player.
    quietly = {"env": display.env, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with running(["openbox"], **quietly), running(command, **quietly) as process:
        time.sleep(5)
        memory, before = resident_mib(process.pid), busy_seconds(process.pid)
        time.sleep(IDLE_SECONDS)
        return memory, (busy_seconds(process.pid) - before) / IDLE_SECONDS


def main(frozen):
    with screen() as display, tempfile.TemporaryDirectory() as folder:
        display.env["XDG_DATA_HOME"] = folder
        programs = {
            "bare": [sys.executable, "-c", BARE],
            "source": PROGRAM,
        }
        if frozen:
            programs["frozen"] = frozen
        # As an install does, whatever PYTHONDONTWRITEBYTECODE says.
        for package in ("engine", "ui", "resources"):
            compileall.compile_dir(ROOT / package, quiet=1)
        visible, playable = ({name: [] for name in programs} for _ in range(2))
        for _ in range(RUNS):
            # In turn, so that a busy moment slows them all alike.
            for name, command in programs.items():
                with display.launched(command) as (_, clock):
                    visible[name].append(clock())
                    display.until(BET_BOX, lambda colour: min(colour) > 200)
                    playable[name].append(clock())
        bare = median(visible["bare"])
        for name, command in programs.items():
            memory, idle = at_rest(display, command)
            shown, laid = median(visible[name]), median(playable[name])
            print(
                f"{name:7}visible {shown * 1000:.0f} ms ({shown / bare:.2f}x), "
                f"playable {laid * 1000:.0f} ms ({laid / bare:.2f}x), "
                f"{memory:.0f} MiB, idle {idle:.2%}"
            )


if __name__ == "__main__":
    main(sys.argv[1:])
