"""Dice and cards by the thousand. They depend on the seed and the trial's number alone.

SHAKE rather than `random`, whose methods a Python release may change.
"""

from hashlib import shake_128
from itertools import product

from engine.chance import ALL_DICE, Rank

ALL_THREE_CARDS = tuple(product(Rank, Rank, Rank))

FIRST_BLOCK = 256
LARGEST_BLOCK = 16_384


def block_size(block: int) -> int:
    """How many rolls or hands a block holds. Short trials should not pay for long ones."""
    return min(FIRST_BLOCK << min(block, 16), LARGEST_BLOCK)


class Picker:
    """Picks evenly among `choices`, each of which is a byte."""

    def __init__(self, choices: bytes) -> None:
        self._table = bytes(choices[byte % len(choices)] for byte in range(256))
        # The bytes left over would favour the first few choices.
        self._spare = bytes(range(256 - 256 % len(choices), 256))

    def pick(self, label: bytes, count: int) -> bytes:
        stream = shake_128(label)
        size = count + count // 8 + 8
        while len(picked := stream.digest(size).translate(self._table, self._spare)) < count:
            size *= 2
        return picked[:count]


class BulkDice:
    def __init__(self, kinds: bytes = bytes(range(len(ALL_DICE)))) -> None:
        """`kinds` has a byte for each of `ALL_DICE`."""
        self._picker = Picker(kinds)

    def draw(self, seed: int, trial: int, block: int, count: int) -> bytes:
        return self._picker.pick(b"dice %d %d %d" % (seed, trial, block), count)


class BulkCards:
    """Every hand gets three cards, bet on or not, so that all strategies see the same hands."""

    def __init__(self, kinds: bytes) -> None:
        """`kinds` has a byte for each of `ALL_THREE_CARDS`."""
        self._kinds = kinds
        self._picker = Picker(bytes(range(len(Rank))))

    def ranks(self, seed: int, trial: int, block: int, count: int) -> bytes:
        """Three to a hand, with the ace as 0."""
        return self._picker.pick(b"cards %d %d %d" % (seed, trial, block), 3 * count)

    def draw(self, seed: int, trial: int, block: int, count: int) -> bytes:
        cards = iter(self.ranks(seed, trial, block, count))
        kinds, base = self._kinds, len(Rank)
        hands = zip(cards, cards, cards, strict=True)
        return bytes([kinds[(a * base + b) * base + c] for a, b, c in hands])
