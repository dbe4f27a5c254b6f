"""A player's place at the tables: where a front end gets its dealers."""

from engine.chance import Source
from engine.dealer import Dealer
from engine.game import Game, S


class Seat:
    """A seat whose games are not saved."""

    def __init__(self, name: str | None = None) -> None:
        self.name = name
        """None until the player has given one."""

    def give_name(self, name: str) -> None:
        """Name this player, or raise `Refused`. The name comes from `parse_name`."""
        self.name = name

    def resume(self, game: Game[S]) -> Dealer[S] | None:
        """The player's latest game of this kind, finished or not."""
        return None

    def start(self, game: Game[S], state: S, source: Source) -> Dealer[S]:
        return Dealer.unsaved(game, state, source)
