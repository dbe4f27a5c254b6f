"""The window's menus, and the two buttons at the end of the tab bar."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from ui import APP_NAME
from ui.desktop import dialogs
from ui.desktop.corner import Corner
from ui.desktop.players import PlayersMenu
from ui.desktop.tab import command
from ui.desktop.tabs import ENTRIES
from ui.wording.common import player_name

if TYPE_CHECKING:
    from ui.desktop.help import Help
    from ui.desktop.window import Window

Keys = QKeySequence.StandardKey


class Menus(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window, self._room = window, window.room
        self._tab_commands: list[QAction] = []
        self._help_window: Help | None = None
        self._coach = self._toggle("&Coach", "coach", "Ctrl+K")
        self._mute = self._toggle("&Mute", "muted", "Ctrl+M")
        self._fill_game(window.menu["Game"])
        self._fill_view(window.menu["View"])
        self._fill_help(window.menu["Help"])
        PlayersMenu(window.menu["Players"], window, self._room)
        self.corner = Corner(window.tabs)
        self.corner.mute.clicked.connect(self._mute.trigger)
        self.corner.player.clicked.connect(self._pop_up_players)
        window.tabs.set_corner(self.corner)
        self._room.preferences_changed.connect(self._follow_preferences)
        self._room.renamed.connect(self._show_player)
        self._follow_preferences()
        self._show_player()

    def offer(self, commands: list[QAction]) -> None:
        """Put a tab's commands at the top of the Game menu, in place of the last tab's."""
        menu = self._window.menu["Game"]
        for action in self._tab_commands:
            menu.removeAction(action)
        self._tab_commands = commands
        menu.insertActions(menu.actions()[0], commands)

    def _fill_game(self, menu: QMenu) -> None:
        leave = command(self, "E&xit", self._window.close, Keys.Quit, "Ctrl+Q")
        leave.setMenuRole(QAction.MenuRole.QuitRole)
        for action in (command(self, "&Export History…", self._export, "Ctrl+E"), leave):
            menu.addSeparator()
            menu.addAction(action)

    def _fill_view(self, menu: QMenu) -> None:
        for number, entry in enumerate(ENTRIES, 1):
            choose = partial(self._window.tabs.choose, entry.id)
            menu.addAction(command(self, entry.title, choose, f"Ctrl+{number}"))
        menu.addSeparator()
        full_screen = command(
            self, "&Full Screen", self._toggle_full_screen, Keys.FullScreen, "F11"
        )
        menu.addActions([self._coach, self._mute, full_screen])
        menu.addSeparator()
        settings = command(self, "&Preferences…", self._preferences, Keys.Preferences, "Ctrl+,")
        settings.setMenuRole(QAction.MenuRole.PreferencesRole)
        menu.addAction(settings)

    def _fill_help(self, menu: QMenu) -> None:
        menu.addAction(command(self, "&How to Play", self._help, Keys.HelpContents, "F1"))
        menu.addAction(command(self, "&Keyboard", partial(self._help, "keyboard")))
        about = command(self, f"&About {APP_NAME}", self._about)
        about.setMenuRole(QAction.MenuRole.AboutRole)
        menu.addAction(about)

    def _toggle(self, text: str, preference: str, key: str) -> QAction:
        def flip() -> None:
            self._room.prefer(**{preference: not getattr(self._room.preferences, preference)})

        action = command(self, text, flip, key)
        action.setCheckable(True)
        return action

    def _follow_preferences(self) -> None:
        preferences = self._room.preferences
        self._coach.setChecked(preferences.coach)
        self._mute.setChecked(preferences.muted)
        self.corner.mute.setChecked(preferences.muted)

    def _show_player(self) -> None:
        saving = self._room.saving
        self.corner.display(player_name(self._room.seat.name), saving=saving)
        self._window.setWindowTitle(APP_NAME if saving else f"{APP_NAME} (not saving)")

    def _pop_up_players(self) -> None:
        button = self.corner.player
        self._window.menu["Players"].popup(button.mapToGlobal(button.rect().bottomLeft()))

    def _toggle_full_screen(self) -> None:
        if self._window.isFullScreen():
            self._window.showNormal()
        else:
            self._window.showFullScreen()

    def _preferences(self) -> None:
        from ui.desktop.preferences_dialog import PreferencesDialog

        dialogs.present(PreferencesDialog(self._window, self._room))

    def _export(self) -> None:
        from ui.desktop.history.export import export

        export(self._window, self._room)

    def _help(self, topic: str | None = None) -> None:
        from ui.desktop.help import Help

        self._help_window = self._help_window or Help(self._window, self._room)
        self._help_window.open_at(topic or self._window.tabs.page().entry.id)

    def _about(self) -> None:
        from ui.desktop.help import About

        dialogs.present(About(self._window))
