import pytest
from PySide6.QtCore import QCoreApplication, QEvent

from tests.ui.desktop.player import Player
from ui.desktop import preferences, theme


@pytest.fixture(scope="session", autouse=True)
def dressed(qapp):
    theme.dress(qapp)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def launch(qtbot, folder):
    """Opens the window with these command-line words. It is silent and Instant unless told."""
    players = []

    def launch(*words, **chosen):
        if chosen or not folder.exists():
            settings = {"speed": "instant", "muted": True} | chosen
            preferences.save(folder, preferences.Preferences(**settings))
        players.append(Player(qtbot, ["--data-dir", str(folder), *words]))
        return players[-1]

    yield launch
    for player in players:
        player.window.close()
        player.window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
