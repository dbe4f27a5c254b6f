"""What goes into the app, and what PyInstaller would add that the game never loads."""

import re
from collections.abc import Iterable
from pathlib import Path, PurePath
from textwrap import indent

from PyInstaller.depend.bindepend import get_imports

from resources import FOLDER
from resources.packaging.checks import FROM_THE_SYSTEM

ROOT = FOLDER.parent

Entry = tuple[str, str, str]
"""PyInstaller's record of a file: its place in the app, its source, and its kind."""

UNUSED_MODULES = ["tkinter", "readline", "ssl", "setuptools", "numpy.f2py", "pyqtgraph.examples"]
# The style sheet uses SVG. PNG is built into Qt, and QSoundEffect needs no media plug-in.
PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|offscreen|windows|cocoa)\b"
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|platformthemes/libqxdgdesktopportal"
    r"|imageformats/(lib)?qsvg"
    r"|wayland-shell-integration/libxdg-shell"
    r"|wayland-decoration-client/|styles/"
)


def start_up(scripts: list[tuple[str, str, str]], folder: str) -> list[tuple[str, str, str]]:
    """PyInstaller's start-up scripts. Its slow one for multiprocessing runs only in workers."""
    kept = []
    for name, path, kind in scripts:
        if name == "pyi_rth_multiprocessing":
            hook = indent(Path(path).read_text(encoding="utf-8"), "    ")
            guarded = Path(folder, "workers_only.py")
            guard = 'import sys\nif {"-c", "--multiprocessing-fork"} & set(sys.argv):\n'
            guarded.write_text(guard + hook, encoding="utf-8")
            name, path = guarded.stem, str(guarded)
        kept.append((name, path, kind))
    return kept


def modules() -> list[str]:
    """All of ours, since some are imported by name, where PyInstaller cannot see them."""
    files = (file for package in ("engine", "ui") for file in (ROOT / package).rglob("*.py"))
    names = (".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files)
    return [*sorted(name.removesuffix(".__init__") for name in names), "pyqtgraph"]


def data_files() -> list[tuple[str, str]]:
    return [
        (str(file), str(file.parent.relative_to(ROOT)))
        for file in sorted(FOLDER.rglob("*"))
        if file.is_file()
        and file.suffix not in (".py", ".pyc", ".ico", ".icns")
        and not file.is_relative_to(FOLDER / "packaging")
    ]


def trimmed(binaries: list[Entry], data: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    """Leave out the unwanted files, and the libraries that only those need."""
    links = {
        _name(place): {_name(name) for name, _ in get_imports(source)}
        for place, source, kind in binaries
        if kind != "SYMLINK"
    }
    unwanted = {_name(place) for place, _, _ in binaries if _is_unwanted(place)}
    doubtful = _reached(unwanted, links)
    unused = unwanted | (doubtful - _reached(links.keys() - doubtful, links))

    def is_kept(entry: Entry) -> bool:
        # On macOS a library is a folder, NAME.framework, with links and data files in it.
        parts = {part.removesuffix(".framework").lower() for part in PurePath(entry[0]).parts}
        return not parts & unused and "translations" not in parts

    return list(filter(is_kept, binaries)), list(filter(is_kept, data))


def _name(place: str) -> str:
    return Path(place).name.lower()


def _is_unwanted(place: str) -> bool:
    _, is_plugin, plugin = PurePath(place).as_posix().partition("/plugins/")
    if is_plugin:
        return not PLUGINS.match(plugin)
    return bool(FROM_THE_SYSTEM.match(place)) or _name(place) == "opengl32sw.dll"


def _reached(start: Iterable[str], links: dict[str, set[str]]) -> set[str]:
    reached: set[str] = set()
    waiting = set(start)
    while waiting:
        reached |= waiting
        waiting = {link for name in waiting for link in links.get(name, ())} - reached
    return reached
