"""The window's tabs. Each is imported and built when first chosen, to keep the launch short."""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QTabBar, QTabWidget, QWidget

from ui.desktop import theme
from ui.desktop.art.canvas import box, inset, paint_focus, painting, write
from ui.desktop.theme import Type

if TYPE_CHECKING:
    from PySide6.QtGui import QPixmap

    from ui.desktop.room import Room
    from ui.desktop.tab import Tab

BAR_HEIGHT = 36
_TYPE_SCALE = 0.95


class Entry(NamedTuple):
    id: str
    """Also the name of its help page, and of its package, whose `tab` module has the class."""
    title: str
    class_name: str


ENTRIES = (
    Entry("acey-ducey", "Acey Ducey", "AceyDuceyTab"),
    Entry("craps", "Craps", "CrapsTab"),
    Entry("casino", "Casino Craps", "CasinoTab"),
    Entry("history", "History", "HistoryTab"),
    Entry("lab", "Strategy Lab", "LabTab"),
)


class Page(QWidget):
    """The felt, with a tab on it once that has been asked for."""

    def __init__(self, tabs: "Tabs", entry: Entry) -> None:
        super().__init__()
        self.entry = entry
        self.built: Tab | None = None
        self._tabs = tabs
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def tab(self) -> "Tab":
        if self.built is None:
            module = import_module(f"ui.desktop.{self.entry.id.replace('-', '_')}.tab")
            built: Tab = getattr(module, self.entry.class_name)(self._tabs.room())
            built.setParent(self)
            built.setGeometry(self.rect())
            built.show()
            self.built = built
        return self.built

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.built:
            self.built.setGeometry(self.rect())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._tabs.paint_felt(painter, self.size())


class Bar(QTabBar):
    def tabSizeHint(self, index: int) -> QSize:
        # From the font alone, since a change of font is what makes Qt lay the tabs out again.
        zoom = self.font().pixelSize() / Type.NAME.value[0] / _TYPE_SCALE
        width = QFontMetrics(self.font()).horizontalAdvance(self.tabText(index))
        return QSize(round(width + 30 * zoom), round(BAR_HEIGHT * zoom))

    def paintEvent(self, event: QPaintEvent) -> None:
        zoom = theme.zoom_of(self)
        with painting(self) as painter:
            for index in range(self.count()):
                rect, current = QRectF(self.tabRect(index)), index == self.currentIndex()
                if current:
                    box(painter, rect.adjusted(0, 4 * zoom, 0, 9 * zoom), 8 * zoom, theme.RAISED)
                    painter.fillRect(rect.adjusted(0, rect.height() - 4 * zoom, 0, 0), theme.GOLD)
                    if self.hasFocus():
                        paint_focus(painter, inset(rect, 0, 4 * zoom), 6 * zoom, zoom)
                colour = theme.GOLD if current else theme.MUTED
                write(painter, rect, self.tabText(index), self.font(), colour)


class Tabs(QTabWidget):
    first_painted = Signal()

    def __init__(self, felt: str) -> None:
        super().__init__()
        self._felt = felt
        self._room: Room | None = None
        self._corner: QWidget | None = None
        self._cloth: QPixmap | None = None
        self._cloth_for: tuple[object, ...] = ()
        self.setTabBar(Bar())
        self.tabBar().setFont(Type.NAME.font(_TYPE_SCALE))
        self.setDocumentMode(True)
        self.tabBar().setExpanding(False)
        self.tabBar().setUsesScrollButtons(False)
        self.tabBar().setAccessibleName("Games")
        self.pages = {entry.id: Page(self, entry) for entry in ENTRIES}
        for page in self.pages.values():
            self.addTab(page, page.entry.title)

    def page(self) -> Page:
        return self.pages[ENTRIES[self.currentIndex()].id]

    def choose(self, tab_id: str) -> None:
        if tab_id in self.pages:
            self.setCurrentWidget(self.pages[tab_id])

    def set_room(self, room: "Room") -> None:
        """No tab can be built before this."""
        self._room = room
        room.preferences_changed.connect(self._repaint_page)
        self._repaint_page()

    def _repaint_page(self) -> None:
        self.page().update()

    def room(self) -> "Room":
        assert self._room
        return self._room

    def set_corner(self, corner: QWidget) -> None:
        self._corner = corner
        self._place_corner()
        corner.show()

    def paint_felt(self, painter: QPainter, size: QSize) -> None:
        if self._room is None:
            # Plain for the first paint, which nothing should hold up.
            painter.fillRect(0, 0, size.width(), size.height(), theme.FELTS[self._felt].darker(135))
            self.first_painted.emit()
            return
        from ui.desktop.art.felt import weave_felt

        wanted = (size, self.devicePixelRatioF(), theme.FELTS[self._room.preferences.felt])
        if self._cloth is None or self._cloth_for != wanted:
            self._cloth_for, self._cloth = wanted, weave_felt(*wanted)
        painter.drawPixmap(0, 0, self._cloth)

    def resizeEvent(self, event: QResizeEvent) -> None:
        zoom = theme.zoom_of(self)
        self.tabBar().setFont(Type.NAME.font(zoom * _TYPE_SCALE))
        super().resizeEvent(event)
        self._place_corner()

    def _place_corner(self) -> None:
        if self._corner:
            zoom = theme.zoom_of(self)
            left, height = self.width() - 308 * zoom, self.tabBar().height() - 4 * zoom
            self._corner.setGeometry(QRectF(left, zoom, 302 * zoom, height).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        line = round(2 * theme.zoom_of(self))
        with QPainter(self) as painter:
            painter.fillRect(0, self.tabBar().height() - line, self.width(), line, theme.BRASS)
