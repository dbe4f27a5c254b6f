"""Makes the game's sounds. Run `python resources/sounds/synthesise.py` after a change."""

import math
import struct
import wave
from collections.abc import Callable
from pathlib import Path
from random import Random

RATE = 44_100
FULL_SCALE = 32_767
FADE = 0.02
TURN = 2 * math.pi

Samples = list[float]


def times(seconds: float) -> list[float]:
    return [index / RATE for index in range(round(seconds * RATE))]


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Add up parts, each given as (start in seconds, gain, samples)."""
    whole = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in parts)
    for start, gain, samples in parts:
        for index, sample in enumerate(samples, round(start * RATE)):
            whole[index] += gain * sample
    return whole


def ring(attack: float, *modes: tuple[float, float, float]) -> Samples:
    """A struck object, as modes of (pitch in hertz, gain, seconds to fall to 1/e)."""
    return [
        (1 - math.exp(-t / attack))
        * sum(gain * math.exp(-t / decay) * math.sin(TURN * hz * t) for hz, gain, decay in modes)
        for t in times(6 * max(decay for _, _, decay in modes))
    ]


def rustle(chance: Random, seconds: float, start_hz: float, end_hz: float, swell: float) -> Samples:
    """Noise through a band that glides, loudest at the fraction `swell` of its length."""
    low = band = 0.0
    samples = []
    for t in times(seconds):
        along = t / seconds
        step = 2 * math.sin(math.pi * start_hz * (end_hz / start_hz) ** along / RATE)
        low += step * band
        band += step * (2 * chance.random() - 1 - low - 0.9 * band)
        level = along / swell if along < swell else (1 - along) / (1 - swell)
        # The mean of the two outputs has less hiss than the band alone.
        samples.append((band + low) / 2 * level**2)
    return samples


def thud(hz: float) -> Samples:
    """Something light that lands on padded felt."""
    return ring(0.001, (hz, 1, 0.014), (hz * 2.3, 0.4, 0.008))


def clack(chance: Random, hz: float) -> Samples:
    """Two hard little things that meet. Their modes are not harmonic, and die at once."""
    body = ring(0.0001, (hz, 1, 0.005), (hz * 1.58, 0.6, 0.004), (hz * 2.41, 0.3, 0.002))
    return mix((0, 1, body), (0, 1.2, rustle(chance, 0.008, hz * 1.3, hz, 0.05)))


def chime(semitones: int, decay: float, brightness: float = 1) -> Samples:
    """A soft bell, so many semitones above the A of 440 Hz."""
    hz = 440 * 2 ** (semitones / 12)
    return ring(
        0.003,
        (hz, 1, decay),
        (hz * 1.003, 0.25, decay),
        (hz * 2, 0.22 * brightness, decay / 2),
        (hz * 4.02, 0.07 * brightness, decay / 5),
    )


def deal(chance: Random) -> Samples:
    return mix((0, 1, rustle(chance, 0.19, 3600, 1100, 0.3)), (0.125, 0.1, thud(190)))


def flip(chance: Random) -> Samples:
    lift = rustle(chance, 0.07, 1200, 3400, 0.7)
    snap = rustle(chance, 0.04, 2800, 1500, 0.04)
    return mix((0, 0.3, lift), (0.065, 1, snap), (0.067, 0.22, thud(240)))


def chip(chance: Random) -> Samples:
    bounces = ((0, 1, 2500), (0.048, 0.55, 2900), (0.079, 0.3, 2650), (0.099, 0.14, 3000))
    return mix((0, 0.2, thud(310)), *((at, gain, clack(chance, hz)) for at, gain, hz in bounces))


def dice(chance: Random) -> Samples:
    parts = [(0.02, 0.12, rustle(chance, 0.75, 900, 450, 0.25))]
    for at, gap, hz in ((0.0, 0.17, 1500), (0.045, 0.155, 1780)):
        # Each bounce is lower and sooner than the last.
        gain = 1.0
        while gap > 0.018:
            force = gain * (0.75 + 0.25 * chance.random())
            parts.append((at, 0.6 * force, thud(190 + 70 * chance.random())))
            parts.append((at, 0.55 * force, clack(chance, hz * (0.9 + 0.2 * chance.random()))))
            at += gap * (0.85 + 0.3 * chance.random())
            gap, gain = gap * 0.8, gain * 0.82
    parts += [(at, gain, clack(chance, 2700)) for at, gain in ((0.1, 0.6), (0.39, 0.3))]
    return mix(*parts)


def win(_: Random) -> Samples:
    return mix((0, 0.8, chime(3, 0.1)), (0.08, 0.85, chime(7, 0.1)), (0.16, 1, chime(10, 0.13)))


def lose(_: Random) -> Samples:
    return mix((0, 1, chime(-5, 0.08, 0.6)), (0.15, 1, chime(-9, 0.1, 0.6)))


def refused(_: Random) -> Samples:
    knock = ring(0.002, (294, 1, 0.022), (700, 0.25, 0.012))
    return mix((0, 1, knock), (0.1, 0.8, knock))


def fanfare(_: Random) -> Samples:
    run = [(0.1 * beat, 0.8, chime(note, 0.12)) for beat, note in enumerate((-2, 3, 7, 10))]
    chord = [(0.46 + 0.015 * n, 0.6, chime(note, 0.22)) for n, note in enumerate((-9, 7, 10, 15))]
    return mix(*run, *chord)


# Each sound with its peak in decibels below full scale. What is heard most often is quietest.
PEAKS: dict[Callable[[Random], Samples], int] = {
    deal: -13,
    flip: -10,
    chip: -8,
    dice: -6,
    win: -10,
    lose: -13,
    refused: -13,
    fanfare: -7,
}


def frames(sound: Callable[[Random], Samples]) -> list[int]:
    samples = sound(Random(sound.__name__))
    gain = FULL_SCALE * 10 ** (PEAKS[sound] / 20) / max(map(abs, samples))
    last = len(samples) - 1
    return [
        round(sample * gain * min(1, (last - index) / (FADE * RATE)))
        for index, sample in enumerate(samples)
    ]


def write_all(folder: Path) -> None:
    for sound in PEAKS:
        samples = frames(sound)
        with wave.open(str(folder / f"{sound.__name__}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, len(samples), "NONE", ""))
            file.writeframes(struct.pack(f"={len(samples)}h", *samples))


if __name__ == "__main__":
    write_all(Path(__file__).parent)
