"""Casino dice: flat for lists, and as cubes that can turn."""

from functools import cache
from math import cos, sin

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QPainter, QPolygonF, QRadialGradient, QTransform

from engine.chance import Dice
from ui.desktop import theme
from ui.desktop.art.canvas import around, box, render, saved, sprite, use

Vector = tuple[float, float, float]

_BODY = QColor("#cf2430")
_CORNERS = ((-1, -1), (1, 1), (-1, 1), (1, -1))
_SPOTS = {
    1: ((0, 0),),
    2: _CORNERS[2:],
    3: (*_CORNERS[2:], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}
# For each face on top, two that may lie beside it and beside each other.
_NEIGHBOURS = {1: (2, 3), 2: (3, 1), 3: (1, 2), 4: (6, 5), 5: (4, 6), 6: (5, 4)}
_LIGHT = (-0.3, -0.45, 0.84)
_TILT = 0.3
_BEVEL = 0.13


def paint_flat_die(painter: QPainter, rect: QRectF, face: int, body: QColor = _BODY) -> None:
    with saved(painter):
        painter.translate(rect.center())
        painter.scale(rect.width() / 2, rect.height() / 2)
        box(painter, around(QPointF(), 2), 0.38, body)
        _spots(painter, face, theme.INK if body.lightness() > 160 else theme.IVORY, 0.2)


def paint_flat_dice(painter: QPainter, rect: QRectF, dice: Dice, body: QColor = _BODY) -> None:
    """Two dice side by side, as large as fits."""
    side = min(rect.height(), rect.width() / 2.15)

    def draw(onto: QPainter, area: QRectF) -> None:
        edge = area.height()
        paint_flat_die(onto, QRectF(0, 0, edge, edge), dice.first, body)
        paint_flat_die(onto, QRectF(area.width() - edge, 0, edge, edge), dice.second, body)

    area = around(rect.center(), side * 2.15, side)
    ratio = painter.device().devicePixelRatioF()
    picture = sprite(f"{dice} {body.name()}", area.size(), ratio, draw)
    painter.drawPixmap(area.topLeft().toPoint(), picture)


def paint_die(
    painter: QPainter, centre: QPointF, side: float, top: int, turn: Vector, lift: float = 0
) -> None:
    """A cube with `top` uppermost before it is turned, in radians about the table's three axes."""
    x, y, z = (_turned(axis, turn) for axis in ((1, 0, 0), (0, 1, 0), (0, 0, 1)))
    beside, other = _NEIGHBOURS[top]
    faces = []
    for number, normal, across, down in ((top, z, x, y), (beside, x, y, z), (other, y, z, x)):
        # Of two opposite faces, which add up to seven, only one can be seen.
        if normal[2] < 0:
            number, normal = 7 - number, (-normal[0], -normal[1], -normal[2])
        plane = QTransform(across[0], across[1], down[0], down[1], normal[0], normal[1])
        faces.append((number, normal, plane))
    with saved(painter):
        painter.translate(centre)
        painter.scale(side / 2, side / 2)
        painter.drawImage(around(QPointF(0.1, 0.3), 3.2, 3), _shadow())
        painter.translate(0, -lift)
        # A smaller cube under a thick round pen is a cube with rounded edges.
        core = around(QPointF(), 2)
        edge = _BODY.darker(150)
        use(painter, edge, edge, 2 * _BEVEL)
        shrink = QTransform.fromScale(1 - _BEVEL, 1 - _BEVEL)
        for _, _, plane in faces:
            painter.drawPolygon((plane * shrink).map(QPolygonF(core)))
        for number, normal, plane in faces:
            if normal[2] > 0.04:
                _face(painter, number, normal, plane)


@cache
def _shadow() -> QImage:
    glow = QRadialGradient(QPointF(64, 64), 64)
    glow.setStops([(0.5, QColor(0, 0, 0, 150)), (1, QColor(0, 0, 0, 0))])
    return render(QSizeF(128, 128), 1, lambda onto, rect: onto.fillRect(rect, glow)).toImage()


def _face(painter: QPainter, number: int, normal: Vector, plane: QTransform) -> None:
    lit = max(0.0, sum(a * b for a, b in zip(normal, _LIGHT, strict=True)))
    shade = round(185 - 92 * lit)
    with saved(painter):
        painter.setTransform(plane, True)
        gleam = theme.faded(theme.IVORY, 0.3 * lit)
        box(painter, around(QPointF(), 1.74), 0.2, _BODY.darker(shade), gleam, 0.03)
        _spots(painter, number, theme.IVORY.darker(max(100, shade - 12)), 0.165)


def _spots(painter: QPainter, face: int, colour: QColor, radius: float) -> None:
    use(painter, colour)
    for x, y in _SPOTS[face]:
        painter.drawEllipse(QPointF(x * 0.5, y * 0.5), radius, radius)


def _turned(vector: Vector, turn: Vector) -> Vector:
    x, y, z = vector
    y, z = _rotated(y, z, turn[0])
    z, x = _rotated(z, x, turn[1])
    x, y = _rotated(x, y, turn[2])
    # The player looks at the table from its near edge, not from straight above.
    y, z = _rotated(y, z, _TILT)
    return x, y, z


def _rotated(a: float, b: float, angle: float) -> tuple[float, float]:
    return a * cos(angle) - b * sin(angle), a * sin(angle) + b * cos(angle)
