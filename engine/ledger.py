"""What a dealer needs of the place where a game is written down."""

from collections.abc import Sequence
from typing import Any, Protocol

from engine.game import Step

RECENT_STEPS = 200
"""How much of a game a dealer keeps at hand, for the log and the strip of recent rolls."""


class Behind(Exception):
    """Another window or terminal has moved this game on. The step was not made."""


class NotSaved(Exception):
    """The step could not be written, so it was not made. The text names the cause."""


class Ledger(Protocol):
    def record(self, step: Step[Any]) -> None:
        """Commit a step, or raise `Behind` or `NotSaved`."""

    def recent(self) -> Sequence[Step[Any]]:
        """The game's last `RECENT_STEPS` steps, oldest first."""
