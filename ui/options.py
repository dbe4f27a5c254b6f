"""The command-line options that the window and the text games share."""

import argparse
import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from engine.casino.house import LARGEST_BANKROLL, HouseRules
from engine.chance import (
    LAST_DEAL,
    Dice,
    NumberedDeal,
    Rank,
    ScriptedCards,
    ScriptedDice,
    SeededDice,
    Source,
)
from engine.game import Refused
from engine.typed import parse_amount, parse_name
from ui.wording.common import printable, refused

DEFAULT_PAUSE = 1.5
LONGEST_PAUSE = 60
LARGEST_SEED = 2**63 - 1

T = TypeVar("T")


class Options(argparse.Namespace):
    """The shared options. None means that the option was not given."""

    command: str | None = None
    data_dir: Path | None = None
    player: str | None = None
    cards: Source | None = None
    dice: Source | None = None
    pause: float | None = None
    bankroll: int | None = None


def add_data_dir(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data-dir", type=_folder, metavar="DIR", help="keep saved games and preferences in DIR"
    )


def add_player(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--player", type=_name, metavar="NAME", help="resume or start this player's saved game"
    )
    add_data_dir(parser)


def add_cards(parser: argparse.ArgumentParser) -> None:
    group = parser.add_mutually_exclusive_group()
    group.add_argument(
        "--deal", dest="cards", type=_deal, metavar="N", help="play Acey Ducey deal N (default 1)"
    )
    group.add_argument(
        "--cards", type=_cards, metavar='"five jack six"', help="deal these cards, in this order"
    )


def add_dice(parser: argparse.ArgumentParser) -> None:
    group = parser.add_mutually_exclusive_group()
    group.add_argument("--dice", type=_dice, metavar='"3-4 6-6"', help="roll these, in this order")
    group.add_argument(
        "--dice-file", dest="dice", type=_dice_file, metavar="FILE", help="roll the dice in FILE"
    )
    group.add_argument(
        "--seed", dest="dice", type=_seed, metavar="N", help="roll the same dice on every run"
    )
    parser.add_argument(
        "--pause",
        type=_pause,
        metavar="SECONDS",
        help=f"wait this long before the dice show (default {DEFAULT_PAUSE})",
    )


def add_bankroll(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--bankroll",
        type=whole_number(1, LARGEST_BANKROLL),
        metavar="D",
        help=f"start a casino game with D dollars (default {HouseRules.bankroll:,})",
    )


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    """An argparse type for a whole number in a range, written as a bet may be."""

    def parse(text: str) -> int:
        try:
            number = parse_amount(text)
        except Refused:
            number = None
        if number is None or not lowest <= number <= highest:
            raise _bad(text, f"a whole number from {lowest:,} to {highest:,}")
        return number

    return parse


def _bad(text: str, wanted: str) -> argparse.ArgumentTypeError:
    shown = printable(text if len(text) <= 40 else text[:40] + "...")
    return argparse.ArgumentTypeError(f"'{shown}' is not {wanted}")


def _script(text: str, parse: Callable[[str], T], wanted: str) -> tuple[T, ...]:
    words = text.replace(",", " ").split()
    if not words:
        raise argparse.ArgumentTypeError(f"give at least one {wanted}")
    return tuple(map(parse, words))


def _deal(text: str) -> NumberedDeal:
    return NumberedDeal(whole_number(1, LAST_DEAL)(text))


def _seed(text: str) -> SeededDice:
    return SeededDice(whole_number(0, LARGEST_SEED)(text))


def _cards(text: str) -> ScriptedCards:
    return ScriptedCards(_script(text, _rank, "card"))


def _rank(word: str) -> Rank:
    for rank in Rank:
        if word.upper() in (rank.name, rank.index):
            return rank
    raise _bad(word, "a card: use ace, two ... king, or A 2 ... 10 J Q K")


def _dice(text: str) -> ScriptedDice:
    return ScriptedDice(_script(text, _roll, "roll"))


def _dice_file(text: str) -> ScriptedDice:
    # Imported here to keep the window's launch short.
    from engine.dice_file import BadDiceFile, read_dice
    from ui.wording.dice_file import bad_file

    path = Path(text)
    try:
        return read_dice(path)
    except BadDiceFile as error:
        raise argparse.ArgumentTypeError(bad_file(path, error)) from None


def _roll(word: str) -> Dice:
    if not re.fullmatch("[1-6]-[1-6]", word):
        raise _bad(word, "a roll: write two dice from 1 to 6, such as 3-4")
    return Dice(int(word[0]), int(word[2]))


def _pause(text: str) -> float:
    if not re.fullmatch(r"[0-9]+\.?[0-9]*|\.[0-9]+", text) or float(text) > LONGEST_PAUSE:
        raise _bad(text, f"a number of seconds from 0 to {LONGEST_PAUSE}")
    return float(text)


def _name(text: str) -> str:
    try:
        return parse_name(text)
    except Refused as error:
        raise argparse.ArgumentTypeError(refused(error.refusal)) from None


def _folder(text: str) -> Path:
    if not text.strip():
        raise _bad(text, "the name of a folder")
    return Path(text).expanduser()
