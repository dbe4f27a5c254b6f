"""A progress bar, drawn only where someone is watching."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

WIDTH = 30
_SECONDS_BETWEEN = 0.1


@contextmanager
def progress_bar() -> Iterator[Callable[[float], None]]:
    """Gives a function that takes the fraction done. The bar is wiped at the end."""
    stream = sys.stderr
    if stream is None or not stream.isatty():
        yield lambda done: None
        return
    due = 0.0

    def draw(done: float) -> None:
        nonlocal due
        if (now := time.monotonic()) >= due:
            due = now + _SECONDS_BETWEEN
            bar = "#" * int(done * WIDTH)
            print(f"\r[{bar:-<{WIDTH}}] {int(done * 100):3}%", end="", file=stream, flush=True)

    try:
        yield draw
    finally:
        print(f"\r{'':{WIDTH + 10}}\r", end="", file=stream, flush=True)
