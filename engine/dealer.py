"""Check, draw, apply, record: the one way in which a live game advances."""

from collections import deque
from collections.abc import Iterable
from typing import Generic, Self

from engine.chance import Source
from engine.game import Action, Game, Refusal, Refused, S, Step
from engine.ledger import RECENT_STEPS, Behind, Ledger


class Dealer(Generic[S]):
    """Runs one game. Without a ledger the game is unsaved."""

    def __init__(
        self, game: Game[S], source: Source, steps: Iterable[Step[S]], ledger: Ledger | None = None
    ) -> None:
        self.game = game
        self.source = source
        self.recent = deque(steps, maxlen=RECENT_STEPS)
        self.ledger = ledger

    @classmethod
    def unsaved(cls, game: Game[S], state: S, source: Source) -> Self:
        return cls(game, source, [Step(0, None, (), (), state, 0)])

    @property
    def last(self) -> Step[S]:
        return self.recent[-1]

    @property
    def state(self) -> S:
        return self.last.state

    def check(self, action: Action) -> Refusal | None:
        return self.game.check(self.state, action)

    def act(self, action: Action) -> Step[S]:
        """Make a step, or raise `Refused`, `RanOut`, `NotSaved` or `Behind` and make none.

        After `Behind` the dealer has caught up with the saved game.
        """
        if refusal := self.check(action):
            raise Refused(refusal)
        last = self.last
        position = last.position + self.game.draws(action)
        drawn = tuple(self.source.draw(place) for place in range(last.position, position))
        state, events = self.game.apply(last.state, action, drawn)
        step = Step(last.number + 1, action, drawn, events, state, position)
        if self.ledger:
            try:
                self.ledger.record(step)
            except Behind:
                self.recent = deque(self.ledger.recent(), maxlen=RECENT_STEPS)
                raise
        self.recent.append(step)
        return step
