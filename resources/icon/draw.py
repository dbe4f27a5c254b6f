"""Draws the icon in every form that ships. Run `python resources/icon/draw.py` after a change."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QGradient,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
)

GRID = 256
"""Everything is drawn on a square of this side, and scaled."""
SMALL = 32
"""Up to this many pixels, detail would only blur, so the shapes are fewer and bolder."""
INK = QColor("#15181f")
LINUX_SIZES = (16, 32, 48, 128)
ICO_SIZES = (16, 24, 32, 48, 64, 256)
ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}
# macOS expects clear space round an icon.
ICNS_SCALE = 0.84


def shaded(gradient: QGradient, *colours: str) -> QBrush:
    for index, colour in enumerate(colours):
        gradient.setColorAt(index / (len(colours) - 1), QColor(colour))
    return QBrush(gradient)


def slab(painter: QPainter, box: QRectF, radius: float, brush: QBrush | QColor) -> None:
    painter.setBrush(brush)
    painter.drawRoundedRect(box, radius, radius)


def shadow(painter: QPainter, box: QRectF, radius: float) -> None:
    for spread in range(8):
        wider = box.adjusted(-spread, -spread, spread, spread).translated(1, 4)
        slab(painter, wider, radius + spread, QColor(0, 12, 6, 15))


def spade(painter: QPainter, x: float, y: float, height: float) -> None:
    painter.save()
    painter.translate(x, y)
    painter.scale(height / 100, height / 100)
    path = QPainterPath(QPointF(0, -50))
    path.cubicTo(12, -28, 44, -14, 44, 11)
    path.cubicTo(44, 35, 15, 40, 4, 22)
    path.cubicTo(5, 36, 10, 44, 18, 50)
    path.lineTo(-18, 50)
    path.cubicTo(-10, 44, -5, 36, -4, 22)
    path.cubicTo(-15, 40, -44, 35, -44, 11)
    path.cubicTo(-44, -14, -12, -28, 0, -50)
    painter.fillPath(path, INK)
    painter.restore()


def table(painter: QPainter, small: bool) -> None:
    edge, rim = (0, 14) if small else (6, 10)
    box = QRectF(edge, edge, GRID - 2 * edge, GRID - 2 * edge)
    gold = shaded(QLinearGradient(40, 0, 216, 256), "#fdeeb3", "#d9ab45", "#f0cf78", "#9a6c1c")
    slab(painter, box, 54, gold)
    box.adjust(rim, rim, -rim, -rim)
    slab(painter, box, 54 - rim, QColor("#06301d"))
    felt = shaded(QRadialGradient(128, 96, 175), "#25a065", "#147548", "#084026")
    slab(painter, box.adjusted(1.5, 1.5, -1.5, -1.5), 53 - rim, felt)


def ace(painter: QPainter, small: bool) -> None:
    painter.save()
    painter.translate(104, 120)
    painter.rotate(0 if small else -11)
    box = QRectF(-72, -88, 112, 160) if small else QRectF(-58, -80, 116, 160)
    shadow(painter, box, 12)
    slab(painter, box, 12, shaded(QLinearGradient(-40, -80, 40, 80), "#ffffff", "#efe8d6"))
    if small:
        spade(painter, -16, -30, 96)
    else:
        spade(painter, 0, 2, 78)
        # A path and not a glyph, so that the icon does not depend on the fonts at hand.
        letter = QPainterPath(QPointF(-47, -42))
        letter.lineTo(-37, -68)
        letter.lineTo(-27, -42)
        letter.moveTo(-43, -50)
        letter.lineTo(-31, -50)
        cap, join = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
        painter.strokePath(letter, QPen(INK, 5, Qt.PenStyle.SolidLine, cap, join))
    painter.restore()


def die(painter: QPainter, small: bool) -> None:
    painter.save()
    centre, half = (168, 56) if small else (174, 42)
    painter.translate(centre, centre)
    painter.rotate(0 if small else 14)
    box = QRectF(-half, -half, 2 * half, 2 * half)
    shadow(painter, box, 18)
    slab(painter, box, 18, shaded(QLinearGradient(0, -half, 0, half), "#ff8a80", "#7d0a14"))
    face = shaded(QLinearGradient(-half, -half, half, half), "#f5433f", "#bd1322")
    slab(painter, box.adjusted(2, 2, -2, -5), 16, face)
    painter.setBrush(QColor("#fffaf0"))
    if small:
        for step in (-32, 0, 32):
            painter.drawEllipse(QPointF(step, -step), 11, 11)
    else:
        for x, y in ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)):
            painter.drawEllipse(QPointF(21 * x, 21 * y - 1.5), 8, 8)
    painter.restore()


def png(size: int, scale: float = 1) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.translate(size * (1 - scale) / 2, size * (1 - scale) / 2)
        painter.scale(size * scale / GRID, size * scale / GRID)
        for layer in (table, ace, die):
            layer(painter, size <= SMALL)
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]  # The stubs ask for bytes, wrongly.
    return bytes(buffer.data().data())


# Qt writes one size to an .ico or .icns file. Both are only a list of PNG images.
def ico() -> bytes:
    images = {size: png(size) for size in ICO_SIZES}
    head = struct.pack("<3H", 0, 1, len(images))
    offset = len(head) + 16 * len(images)
    for size, image in images.items():
        head += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return head + b"".join(images.values())


def icns() -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    images = (chunk(kind, png(size, ICNS_SCALE)) for kind, size in ICNS_SIZES.items())
    return chunk(b"icns", b"".join(images))


def write_all(folder: Path) -> None:
    (folder / "icon.png").write_bytes(png(GRID))
    for size in LINUX_SIZES:
        (folder / f"icon-{size}.png").write_bytes(png(size))
    (folder / "icon.ico").write_bytes(ico())
    (folder / "icon.icns").write_bytes(icns())


if __name__ == "__main__":
    write_all(Path(__file__).parent)
