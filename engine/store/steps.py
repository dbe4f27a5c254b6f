"""Steps and sources as they are stored."""

import json
import sqlite3
import zlib
from functools import cache
from typing import Any

from engine.chance import (
    ALL_DICE,
    NumberedDeal,
    Rank,
    ScriptedCards,
    ScriptedDice,
    SeededDice,
    Source,
    SystemDice,
)
from engine.game import Step
from engine.store import codec
from engine.store.faults import Malformed, Unknown
from engine.store.ids import VOCABULARIES

_RANKS = {rank.index: rank for rank in Rank}
_DICE = {f"{dice.first}-{dice.second}": dice for dice in ALL_DICE}


def checksum(text: str) -> int:
    """SQLite notices a broken table, but not a changed digit."""
    return zlib.crc32(text.encode())


def checked(text: object, expected: int) -> str:
    if not isinstance(text, str) or checksum(text) != expected:
        raise Malformed("a record does not match its checksum")
    return text


class StepForm:
    def __init__(self, kind: str) -> None:
        if kind not in VOCABULARIES:
            raise Unknown("another kind of game")
        words = VOCABULARIES[kind]()
        self._action = codec.one_of(words.actions)
        self._outcome = codec.form(words.outcome)
        self._event = codec.one_of(words.events)
        self._state = codec.form(words.state)

    def write(self, step: Step[Any]) -> str:
        return codec.to_text(
            {
                "action": step.action and self._action.write(step.action),
                "drawn": list(map(self._outcome.write, step.drawn)),
                "events": list(map(self._event.write, step.events)),
                "state": self._state.write(step.state),
                "position": step.position,
            }
        )

    def read(self, number: int, record: str, expected: int) -> Step[Any]:
        try:
            data = json.loads(checked(record, expected))
            return Step(
                number,
                data["action"] and self._action.read(data["action"]),
                tuple(map(self._outcome.read, data["drawn"])),
                tuple(map(self._event.read, data["events"])),
                self._state.read(data["state"]),
                data["position"],
            )
        except codec.MISREADINGS as error:
            raise Unknown(f"a step with {error}") from error


step_form = cache(StepForm)


def read_steps(
    sql: sqlite3.Connection, game: int, kind: str, first: int, last: int
) -> list[Step[Any]]:
    """The steps from `first` to `last`, all of which the game is known to have."""
    rows = sql.execute(
        "SELECT number, record, checksum FROM steps"
        " WHERE game = ? AND number BETWEEN ? AND ? ORDER BY number",
        (game, first, last),
    ).fetchall()
    if [row[0] for row in rows] != list(range(first, last + 1)):
        raise Malformed("a step is missing")
    return [step_form(kind).read(*row) for row in rows]


def write_source(source: Source) -> tuple[str, int | None, str | None]:
    """A source's id, its number and its script."""
    match source:
        case NumberedDeal(number):
            return "deal", number, None
        case SeededDice(seed):
            return "seed", seed, None
        case SystemDice():
            return "system", None, None
        case ScriptedCards(ranks):
            return "cards", None, " ".join(rank.index for rank in ranks)
        case ScriptedDice(rolls):
            words = {dice: word for word, dice in _DICE.items()}
            return "dice", None, " ".join(map(words.__getitem__, rolls))


def read_source(sql: sqlite3.Connection, game: int) -> Source:
    name, number, script, expected = sql.execute(
        "SELECT source, source_number, script, checksum"
        " FROM games LEFT JOIN scripts ON game = id WHERE id = ?",
        (game,),
    ).fetchone()
    match name, number:
        case "deal", int():
            return NumberedDeal(number)
        case "seed", int():
            return SeededDice(number)
        case "system", None:
            return SystemDice()
        case "cards", None:
            return ScriptedCards(tuple(map(_RANKS.__getitem__, checked(script, expected).split())))
        case "dice", None:
            return ScriptedDice(tuple(map(_DICE.__getitem__, checked(script, expected).split())))
    raise Malformed("a game has no cards or dice")
