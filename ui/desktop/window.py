"""The main window: the tabs and the menus."""

from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QByteArray, QEvent
from PySide6.QtGui import QAction, QCloseEvent, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMainWindow

from ui import APP_NAME
from ui.desktop import dialogs, theme
from ui.desktop.players import PlayersMenu
from ui.desktop.room import Room
from ui.desktop.saving import Saving
from ui.desktop.tab import Tab, command
from ui.desktop.tabs import ENTRIES, Tabs
from ui.options import Options
from ui.wording.common import player_name

if TYPE_CHECKING:
    from engine.analysis.language import Strategy
    from engine.casino.house import HouseRules
    from ui.desktop.casino.tab import CasinoTab
    from ui.desktop.help import Help

Keys = QKeySequence.StandardKey


class Window(QMainWindow):
    def __init__(self, options: Options) -> None:
        super().__init__()
        self.room = Room(options, self)
        self.setMinimumSize(theme.SMALLEST_WINDOW)
        self._restore_geometry()
        self._saving = Saving(self, self.room)
        self._help_window: Help | None = None
        self.tabs = Tabs(self.room)
        self.setCentralWidget(self.tabs)
        self._add_menus()
        self.tabs.choose(self._first_tab(options))
        self.tabs.currentChanged.connect(self._tab_chosen)
        self.tabs.mute.clicked.connect(self._mute.trigger)
        self.room.preferences_changed.connect(self._follow_preferences)
        self.tabs.player.clicked.connect(self._pop_up_players)
        self.room.renamed.connect(self._show_player)
        self.room.watch_asked.connect(self._watch)
        self._show_player()
        self._follow_preferences()
        self._tab_chosen()

    def tab(self, tab_id: str) -> Tab:
        """Bring a tab to the front."""
        self.tabs.choose(tab_id)
        return self.tabs.page().tab()

    def showEvent(self, event: QEvent) -> None:
        self.tabs.page().tab().take_focus()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self._saving.refresh()
            self.tabs.page().tab().come_forward()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        geometry = self.saveGeometry().toBase64().toStdString()
        self.room.prefer(geometry=geometry, tab=self.tabs.page().entry.id)
        for page in self.tabs.pages.values():
            if page.built:
                page.built.shut()
        # Out of sight first, since closing the store may make a backup.
        self.hide()
        if self.room.store:
            self.room.store.close()
        super().closeEvent(event)

    def _first_tab(self, options: Options) -> str:
        if options.cards:
            return "acey-ducey"
        if options.bankroll:
            return "casino"
        remembered = self.room.preferences.tab
        return "craps" if options.dice and remembered != "casino" else remembered

    def _restore_geometry(self) -> None:
        stored = self.room.preferences.geometry.encode(errors="replace")
        if not self.restoreGeometry(QByteArray.fromBase64(stored)):
            screen = QGuiApplication.primaryScreen().availableSize()
            self.resize(min(1180, screen.width() * 9 // 10), min(780, screen.height() * 9 // 10))

    def _add_menus(self) -> None:
        bar = self.menuBar()
        self._game_menu = bar.addMenu("&Game")
        self._game_menu.addSeparator()
        self._game_menu.addAction(command(self, "&Export History…", self._export, "Ctrl+E"))
        self._game_menu.addSeparator()
        leave = command(self, "E&xit", self.close, Keys.Quit, "Ctrl+Q")
        leave.setMenuRole(QAction.MenuRole.QuitRole)
        self._game_menu.addAction(leave)
        self._tab_commands: list[QAction] = []

        self.players = PlayersMenu(self, self.room)
        bar.addMenu(self.players)

        view = bar.addMenu("&View")
        for number, entry in enumerate(ENTRIES, 1):
            choose = partial(self.tabs.choose, entry.id)
            view.addAction(command(self, entry.title, choose, f"Ctrl+{number}"))
        view.addSeparator()
        self._coach = self._toggle("&Coach", "coach", "Ctrl+K")
        self._mute = self._toggle("&Mute", "muted", "Ctrl+M")
        full_screen = command(
            self, "&Full Screen", self._toggle_full_screen, Keys.FullScreen, "F11"
        )
        settings = command(self, "&Preferences…", self._preferences, Keys.Preferences, "Ctrl+,")
        settings.setMenuRole(QAction.MenuRole.PreferencesRole)
        view.addActions([self._coach, self._mute, full_screen])
        view.addSeparator()
        view.addAction(settings)

        helps = bar.addMenu("&Help")
        helps.addAction(command(self, "&How to Play", self._help, Keys.HelpContents, "F1"))
        helps.addAction(command(self, "&Keyboard", partial(self._help, "keyboard")))
        about = command(self, f"&About {APP_NAME}", self._about)
        about.setMenuRole(QAction.MenuRole.AboutRole)
        helps.addAction(about)

    def _toggle(self, text: str, preference: str, key: str) -> QAction:
        def flip() -> None:
            self.room.prefer(**{preference: not getattr(self.room.preferences, preference)})

        action = command(self, text, flip, key)
        action.setCheckable(True)
        return action

    def _follow_preferences(self) -> None:
        preferences = self.room.preferences
        self._coach.setChecked(preferences.coach)
        self._mute.setChecked(preferences.muted)
        self.tabs.mute.setChecked(preferences.muted)

    def _show_player(self) -> None:
        name = player_name(self.room.seat.name)
        self.tabs.player.setText(name.replace("&", "&&"))
        self.tabs.player.setAccessibleName(f"Player: {name}")
        self.tabs.unsaved.setVisible(not self.room.saving)
        self.setWindowTitle(APP_NAME if self.room.saving else f"{APP_NAME} (not saving)")

    def _pop_up_players(self) -> None:
        button = self.tabs.player
        self.players.popup(button.mapToGlobal(button.rect().bottomLeft()))

    def _tab_chosen(self) -> None:
        tab = self.tabs.page().tab()
        for action in self._tab_commands:
            self._game_menu.removeAction(action)
        self._tab_commands = tab.commands
        self._game_menu.insertActions(self._game_menu.actions()[0], tab.commands)
        tab.come_forward()
        if not self.tabs.tabBar().hasFocus():
            tab.take_focus()

    def _toggle_full_screen(self) -> None:
        if self.isFullScreen():
            self.showNormal()
        else:
            self.showFullScreen()

    def _preferences(self) -> None:
        from ui.desktop.preferences_dialog import PreferencesDialog

        dialogs.present(PreferencesDialog(self, self.room))

    def _watch(self, strategy: "Strategy", rules: "HouseRules") -> None:
        cast("CasinoTab", self.tab("casino")).watch(strategy, rules)

    def _export(self) -> None:
        from ui.desktop.history.export import export

        export(self, self.room)

    def _help(self, topic: str | None = None) -> None:
        from ui.desktop.help import Help

        self._help_window = self._help_window or Help(self, self.room)
        self._help_window.open_at(topic or self.tabs.page().entry.id)

    def _about(self) -> None:
        from ui.desktop.help import About

        dialogs.present(About(self))
