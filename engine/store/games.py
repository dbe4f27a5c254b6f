"""Writing games down: a new game, and each step with its totals."""

import sqlite3
import time
from collections.abc import Iterable
from typing import Any

from engine.chance import NumberedDeal, Source, SystemDice
from engine.game import Quit, Step
from engine.ledger import RECENT_STEPS, Behind, Loaded
from engine.store import codec
from engine.store.database import Database
from engine.store.faults import PlayerGone
from engine.store.steps import checksum, read_source, read_steps, step_form, write_source
from engine.tally import Tally, Totals, is_turn


def current_game(sql: sqlite3.Connection, player: int, kind: str) -> tuple[int, int] | None:
    """The id and last step of the only game of a kind that a player can play on."""
    row: tuple[int, int] | None = sql.execute(
        "SELECT id, last_step FROM games WHERE player = ? AND kind = ? ORDER BY id DESC LIMIT 1",
        (player, kind),
    ).fetchone()
    return row


def is_practice(sql: sqlite3.Connection, player: int, source: Source) -> bool:
    """Whether the player could know what is coming."""
    if not isinstance(source, NumberedDeal):
        return not isinstance(source, SystemDice)
    # The first two cards are face up before any bet, so having seen them gives nothing away.
    played = sql.execute(
        "SELECT 1 FROM games INDEXED BY games_by_deal"
        " WHERE player = ? AND source = 'deal' AND source_number = ? AND position > 2",
        (player, source.number),
    )
    return played.fetchone() is not None


def add_game(
    sql: sqlite3.Connection, player: int, kind: str, source: Source, practice: bool
) -> int:
    """A game that is ready for its step 0."""
    name, number, script = write_source(source)
    game = sql.execute(
        "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, 0, -1, 0, ?)",
        (player, kind, practice, name, number, int(time.time()), codec.dumps(Tally())),
    ).lastrowid
    assert game is not None
    if script is not None:
        sql.execute("INSERT INTO scripts VALUES (?, ?, ?)", (game, script, checksum(script)))
    if not practice:
        nothing = codec.dumps(Totals())
        sql.execute("INSERT OR IGNORE INTO records VALUES (?, ?, ?)", (player, kind, nothing))
    return game


def add_steps(sql: sqlite3.Connection, game: int, steps: Iterable[Step[Any]]) -> None:
    """Write one step or more, and bring the game's tally and its player's record up to date."""
    player, kind, practice, stored, career = sql.execute(
        "SELECT player, kind, practice, tally, totals"
        " FROM games LEFT JOIN records USING (player, kind) WHERE id = ?",
        (game,),
    ).fetchone()
    tally, now = codec.loads(Tally, stored), int(time.time())
    totals = None if practice else codec.loads(Totals, career)
    for step in steps:
        tally = tally.after(step)
        totals = totals and totals.after(step, tally.opening, tally.turns, tally.streak)
        record = step_form(kind).write(step)
        # Money is text, because luck in Craps has no limit and SQLite's integers have one.
        sql.execute(
            "INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?)",
            (
                game,
                step.number,
                _turn(step, tally),
                now,
                str(tally.worth),
                record,
                checksum(record),
            ),
        )
    sql.execute(
        "UPDATE games SET played = ?, last_step = ?, position = ?, tally = ? WHERE id = ?",
        (now, step.number, step.position, codec.dumps(tally), game),
    )
    if totals:
        sql.execute(
            "UPDATE records SET totals = ? WHERE player = ? AND kind = ?",
            (codec.dumps(totals), player, kind),
        )


def _turn(step: Step[Any], tally: Tally) -> int | None:
    """A step's line in History. Quitting can lose a bet, so it has one of its own."""
    if isinstance(step.action, Quit):
        return tally.turns + 1
    return tally.turns if step.number == 0 or is_turn(step) else None


class SavedLedger:
    """The `Ledger` of one player's current game of one kind."""

    def __init__(self, database: Database, player: int, kind: str) -> None:
        self.game: int | None = None
        """The id under which History knows the game, once it has been loaded."""
        self._database = database
        self._player = player
        self._kind = kind
        self._source: Source | None = None

    def record(self, step: Step[Any]) -> None:
        with self._database.writing() as sql:
            game, last = self._current(sql)
            if (game, last) != (self.game, step.number - 1):
                raise Behind
            add_steps(sql, game, [step])

    def is_ahead_of(self, step: Step[Any]) -> bool:
        with self._database.reading() as sql:
            return self._current(sql) != (self.game, step.number)

    def load(self) -> Loaded:
        with self._database.reading() as sql:
            game, last = self._current(sql)
            practice, stored = sql.execute(
                "SELECT practice, tally FROM games WHERE id = ?", (game,)
            ).fetchone()
            tally = codec.loads(Tally, stored)
            steps = read_steps(sql, game, self._kind, max(0, last + 1 - RECENT_STEPS), last)
            # A script can be a million rolls long, and never changes.
            source = self._source if game == self.game and self._source else read_source(sql, game)
        self.game, self._source = game, source
        return Loaded(source, steps, tally, bool(practice))

    def _current(self, sql: sqlite3.Connection) -> tuple[int, int]:
        if found := current_game(sql, self._player, self._kind):
            return found
        # Games are deleted only with their player.
        raise PlayerGone(self._database.files)
