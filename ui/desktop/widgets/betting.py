"""The rail of the two specified games: ways to name an amount, and the buttons that act on it."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtWidgets import QWidget

from engine.game import Refused, TooBigBet
from ui.desktop import theme
from ui.desktop.art.canvas import around, columns, inset, rows
from ui.desktop.theme import Type
from ui.desktop.widgets.bet_box import BetBox
from ui.desktop.widgets.buttons import Button, ChipButton
from ui.desktop.widgets.painted import place
from ui.desktop.widgets.panel import Rail
from ui.desktop.widgets.text import Text


class BettingRail(Rail):
    """Chips and shortcuts only fill the box. Nothing is bet until Enter or the main button."""

    submitted = Signal()
    refused = Signal(object)
    chip_added = Signal()

    def __init__(self, parent: QWidget, prompt: str, chips: tuple[int, ...], extra: str) -> None:
        super().__init__(parent)
        self._bankroll = 0
        self._last_bet: int | None = None
        self.chips = [ChipButton(self, value, self._add_chip) for value in chips]
        self.half = Button(self, "Half", lambda: self.offer(self._bankroll // 2))
        self.all_in = Button(self, "All In", lambda: self.offer(self._bankroll))
        self.same = Button(self, "Same Again", lambda: self.offer(self._last_bet))
        self.clear = Button(self, "Clear", lambda: self.offer(None))
        self.prompt = Text(self, Type.CONTROL, theme.GOLD, text=prompt)
        self.box = BetBox(self, prompt)
        self.main = Button(self, "", self.submitted.emit, primary=True)
        self.extra = Button(self, extra)
        self.quit = Button(self, "Quit")
        self.box.submitted.connect(self.submitted)

    def open_for(self, bankroll: int | None, last_bet: int | None) -> None:
        """None for the bankroll means that no bet can be named now."""
        self._bankroll, self._last_bet = bankroll or 0, last_bet
        for chip in self.chips:
            chip.setEnabled(chip.value <= self._bankroll)
        self.half.setEnabled(self._bankroll >= 2)
        self.same.setEnabled(bool(last_bet and last_bet <= self._bankroll))
        for control in (self.all_in, self.clear, self.box):
            control.setEnabled(bankroll is not None)

    def offer(self, amount: int | None) -> None:
        self.box.put(amount)
        self.box.setFocus()

    def arrange(self, rect: QRectF, zoom: float) -> None:
        area = inset(rect, 10 * zoom, 7 * zoom).translated(0, zoom)
        area = around(area.center(), min(area.width(), 980 * zoom), area.height())
        chips, quick, bet, main, side = columns(area, 288, 196, 140, 126, 86, gap=8 * zoom)
        for chip, cell in zip(self.chips, columns(chips, *[1] * len(self.chips)), strict=True):
            place(chip, around(cell.center(), min(cell.width(), cell.height())))
        cells = [cell for row in rows(quick, 1, 1) for cell in columns(row, 1, 1)]
        for button, cell in zip(
            (self.half, self.all_in, self.same, self.clear), cells, strict=True
        ):
            place(button, cell)
        for widget, cell in zip((self.prompt, self.box), rows(bet, 17, 45), strict=True):
            place(widget, cell)
        place(self.main, main)
        for button, cell in zip((self.extra, self.quit), rows(side, 1, 1), strict=True):
            place(button, cell)

    def _add_chip(self, value: int) -> None:
        try:
            total = value + (max(0, self.box.amount()) if self.box.text() else 0)
        except Refused as error:
            self.refused.emit(error.refusal)
            return
        if total > self._bankroll:
            self.refused.emit(TooBigBet(self._bankroll))
        else:
            self.box.put(total)
            self.chip_added.emit()
