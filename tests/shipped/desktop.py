"""A virtual screen, and a window on it that is played from outside with real key presses."""

import os
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from ui import APP_NAME

PATIENCE = 60
REST = 0.8
LOOK_EVERY = 0.05


@contextmanager
def running(command, **settings):
    with subprocess.Popen(command, text=True, **settings) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def desktop(home):
    server = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1400x1000x24"]
    with running(server, stdout=subprocess.PIPE) as xvfb:
        display = f":{int(xvfb.stdout.readline())}"
        env = {"DISPLAY": display, "HOME": str(home), "PATH": os.environ["PATH"]}
        with running(["openbox"], env=env, stderr=subprocess.DEVNULL):
            yield display


class Window:
    def __init__(self, process, display):
        self._process = process
        self._env = {"DISPLAY": display, "PATH": os.environ["PATH"]}
        search = ("search", "--onlyvisible", "--name", APP_NAME, "windowactivate", "--sync")
        self._until("appear", lambda: self._xdotool(*search) == 0)

    def press(self, keys):
        """Press keys, given by xdotool's names, once the window will take them."""
        self._rest()
        assert self._xdotool("key", *keys.split()) == 0

    def await_chart(self):
        """The first chart to be drawn loads NumPy, and that can be seen from outside."""
        loaded = Path(f"/proc/{self._process.pid}/maps")
        self._until("draw a chart", lambda: "_multiarray_umath" in loaded.read_text())

    def _xdotool(self, *words):
        return subprocess.call(["xdotool", *words], env=self._env, timeout=PATIENCE)

    def _rest(self):
        # No signal reaches another process. But moving cards keep the processor busy and an idle
        # window does not, which holds on a slow machine where a fixed wait would not.
        since, ticks = time.monotonic(), 0

        def has_rested():
            nonlocal since, ticks
            fields = Path(f"/proc/{self._process.pid}/stat").read_text().rpartition(")")[2].split()
            state, used = fields[0], int(fields[11]) + int(fields[12])
            if state != "S" or used > ticks + 1:
                since, ticks = time.monotonic(), used
            return time.monotonic() - since > REST

        self._until("come to rest", has_rested)

    def _until(self, what, has_happened):
        deadline = time.monotonic() + PATIENCE
        while not has_happened():
            assert self._process.poll() is None, self._process.stdout.read()
            assert time.monotonic() < deadline, f"the window did not {what}"
            time.sleep(LOOK_EVERY)
