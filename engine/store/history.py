"""Looking back: games, their hands and rolls, records and the leaderboard.

Each answer costs as much as it is long, however much is stored. `player` is a player's id, `kind`
is a `Game.id`, and None means all of them.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any, NamedTuple

from engine.game import Ending, Step
from engine.store import codec
from engine.store.database import Database
from engine.store.faults import Malformed, PlayerGone
from engine.store.players import Player
from engine.store.steps import read_steps, step_form
from engine.tally import Tally, Totals

PAGE = 100
CHART_POINTS = 2000

_GAMES = """
SELECT games.id, player, name, kind, practice, source, source_number, started, played, last_step,
    tally
FROM games CROSS JOIN players ON players.id = player
"""


@dataclass(frozen=True)
class SavedGame:
    """A game as it stood when it was looked up. Queries about it stop there too."""

    id: int
    player: Player
    kind: str
    practice: bool
    source: str
    """One of "deal", "cards", "system", "seed" and "dice"."""
    source_number: int | None
    """The number of the deal, or the seed."""
    started: int
    """In seconds since 1970, as is `played`."""
    played: int
    last_step: int
    tally: Tally

    @property
    def last_turn(self) -> int:
        """How many lines it has in History: its hands or rolls, and one for quitting."""
        return self.tally.turns + (self.tally.ending is Ending.QUIT)


class Turn(NamedTuple):
    """A hand, a roll, or the player's quitting."""

    number: int
    """Counted from 1."""
    played: int
    step: Step[Any]


class Record(NamedTuple):
    """A player's totals in one kind of game, without their practice games."""

    player: Player
    kind: str
    totals: Totals


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    def games(
        self,
        player: int | None = None,
        kind: str | None = None,
        before: int | None = None,
        limit: int = PAGE,
    ) -> list[SavedGame]:
        """A page of games, newest first. For the next page, pass the last id as `before`."""
        tests = {"player = ?": player, "kind = ?": kind, "games.id < ?": before}
        return self._games(tests, "DESC", limit)

    def all_games(self, player: int | None = None) -> Iterator[SavedGame]:
        """Oldest first."""
        after = 0
        while page := self._games({"player = ?": player, "games.id > ?": after}, "ASC", PAGE):
            yield from page
            after = page[-1].id

    def game(self, key: int) -> SavedGame | None:
        """None if its player has been deleted."""
        return next(iter(self._games({"games.id = ?": key}, "ASC", 1)), None)

    def turns(self, game: SavedGame, first: int = 1, limit: int = PAGE) -> list[Turn]:
        """A page of a game's hands or rolls, from turn `first` on."""
        last = min(game.last_turn, first + limit - 1)
        with self._database.reading() as sql:
            self._still_there(sql, game)
            rows = sql.execute(
                "SELECT turn, played, number, record, checksum FROM steps"
                " WHERE game = ? AND turn BETWEEN ? AND ? ORDER BY turn",
                (game.id, first, last),
            ).fetchall()
            if [row[0] for row in rows] != list(range(first, last + 1)):
                raise Malformed("a hand or a roll is missing")
            form = step_form(game.kind)
            return [Turn(turn, played, form.read(*rest)) for turn, played, *rest in rows]

    def step(self, game: SavedGame, number: int) -> Step[Any]:
        if not 0 <= number <= game.last_step:
            raise IndexError(number)
        return self._steps(game, number, number)[0]

    def steps(self, game: SavedGame, first: int = 0) -> Iterator[Step[Any]]:
        """Every step from number `first` on. It holds no lock between pages."""
        for start in range(first, game.last_step + 1, PAGE):
            yield from self._steps(game, start, min(game.last_step, start + PAGE - 1))

    def bankrolls(
        self, game: SavedGame, first: int = 0, last: int | None = None, most: int = CHART_POINTS
    ) -> list[tuple[int, int]]:
        """(turn, worth) for a chart, where turn 0 is the opening.

        A long stretch is thinned evenly to about `most` points, keeping its ends and the peak.
        """
        first, last = max(0, first), game.last_turn if last is None else min(last, game.last_turn)
        stride = max(1, -((first - last - 1) // most))
        wanted = {*range(first, last, stride), last, game.tally.peak_turn}
        query = "SELECT (SELECT worth FROM steps WHERE game = ? AND turn = ?)"
        with self._database.reading() as sql:
            self._still_there(sql, game)
            return [
                (turn, codec.loads(int, sql.execute(query, (game.id, turn)).fetchone()[0]))
                for turn in sorted(wanted)
                if first <= turn <= last
            ]

    def records(self, player: int | None = None, kind: str | None = None) -> list[Record]:
        where, values = _where({"player = ?": player, "kind = ?": kind})
        with self._database.reading() as sql:
            rows = sql.execute(
                "SELECT player, name, kind, totals FROM records JOIN players ON id = player"
                f" WHERE {where} ORDER BY folded, kind",
                values,
            )
            return [Record(Player(*row[:2]), row[2], codec.loads(Totals, row[3])) for row in rows]

    def leaderboard(self, kind: str) -> list[Record]:
        """Everyone who has won or lost a bet, by best gain and then by the fastest break.

        Not by peak, which the casino's choice of opening bankroll would decide.
        """
        records = (r for r in self.records(kind=kind) if r.totals.bets_won or r.totals.bets_lost)
        return sorted(records, key=lambda r: (-r.totals.best_gain, r.totals.fastest_break or 0))

    def rolled(self, player: int | None = None, kind: str | None = None) -> tuple[int, ...]:
        """How often each total from 2 to 12 came up, practice aside."""
        counts = (record.totals.rolled for record in self.records(player, kind))
        return tuple(map(sum, zip(Totals().rolled, *counts, strict=True)))

    def _games(self, tests: Mapping[str, object], order: str, limit: int) -> list[SavedGame]:
        where, values = _where(tests)
        with self._database.reading() as sql:
            query = f"{_GAMES} WHERE {where} ORDER BY games.id {order} LIMIT ?"
            return [_saved_game(*row) for row in sql.execute(query, (*values, limit))]

    def _steps(self, game: SavedGame, first: int, last: int) -> list[Step[Any]]:
        with self._database.reading() as sql:
            self._still_there(sql, game)
            return read_steps(sql, game.id, game.kind, first, last)

    def _still_there(self, sql: Connection, game: SavedGame) -> None:
        if not sql.execute("SELECT 1 FROM games WHERE id = ?", (game.id,)).fetchone():
            raise PlayerGone(self._database.files)


def _where(tests: Mapping[str, object]) -> tuple[str, list[object]]:
    given = {test: value for test, value in tests.items() if value is not None}
    return " AND ".join(given) or "1", list(given.values())


def _saved_game(
    key: int, player: int, name: str | None, kind: str, practice: int, *rest: Any
) -> SavedGame:
    source, number, started, played, last_step, tally = rest
    return SavedGame(
        key,
        Player(player, name),
        kind,
        bool(practice),
        source,
        number,
        started,
        played,
        last_step,
        codec.loads(Tally, tally),
    )
