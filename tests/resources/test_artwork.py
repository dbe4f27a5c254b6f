"""The committed sounds and icons are what their scripts make, and are fit to use."""

import wave
from array import array

import pytest
from PySide6.QtGui import QImage, QImageReader

from resources import FOLDER
from resources.icon import draw
from resources.sounds import synthesise


@pytest.mark.parametrize("sound", synthesise.PEAKS)
def test_a_sound_matches_its_script_and_neither_clips_nor_clicks(sound):
    with wave.open(str(FOLDER / "sounds" / f"{sound.__name__}.wav")) as file:
        samples = array("h", file.readframes(file.getnframes()))
    # Maths libraries differ in the last digit.
    assert max(abs(a - b) for a, b in zip(samples, synthesise.frames(sound), strict=True)) <= 1
    assert 0.1 < max(map(abs, samples)) / synthesise.FULL_SCALE < 0.6
    assert samples[0] == samples[-1] == 0
    assert len(samples) < 2 * synthesise.RATE


def test_the_icon_matches_its_script():
    committed, drawn = QImage(FOLDER / "icon" / "icon.png"), QImage.fromData(draw.png(256))
    assert committed.size() == drawn.size()
    assert max(abs(a - b) for a, b in zip(committed.bits(), drawn.bits(), strict=True)) < 32


@pytest.mark.parametrize(
    ("name", "sizes"), [("icon.ico", draw.ICO_SIZES), ("icon.icns", draw.ICNS_SIZES.values())]
)
def test_qt_reads_every_size_in_an_icon_file(qapp, name, sizes):
    reader = QImageReader(str(FOLDER / "icon" / name))
    read = [reader.read().width() for n in range(reader.imageCount()) if reader.jumpToImage(n)]
    assert sorted(read) == sorted(sizes)
