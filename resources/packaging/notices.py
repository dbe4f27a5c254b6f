"""Gathers the licence of everything in the app from the machine that builds it."""

import platform
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution, version
from pathlib import Path

from resources.packaging.contents import Entry

# Qt's wheels hold no licence files, so resources/licences has those.
QT = ("PySide6-Essentials", "PySide6-Addons", "shiboken6")
PACKAGES = ("pyqtgraph", "numpy", "colorama", "platformdirs", "pyinstaller")
SYSTEM_FOLDERS = ("/lib/", "/lib64/", "/usr/lib/", "/usr/lib64/")


def gather(binaries: list[Entry], work: str) -> list[Entry]:
    texts = {"Python/LICENSE.txt": _python_licence()}
    versions = [f"Python {platform.python_version()}"]
    versions += [f"{name} {version(name)}" for name in QT + PACKAGES]
    for name in PACKAGES:
        texts |= _package_licences(name)
    system = [source for _, source, _ in binaries if source.startswith(SYSTEM_FOLDERS)]
    if system and shutil.which("dpkg-query"):
        for package in sorted(set(map(_debian_package, system))):
            name = package.partition(":")[0]
            texts[f"system/{name}.txt"] = Path("/usr/share/doc", name, "copyright")
            origin = _dpkg("--show", "--showformat=${source:Package} ${source:Version}", package)
            versions.append(f"{name}, from the source package {origin}")
        # Those notices refer to these texts and do not repeat them.
        for file in Path("/usr/share/common-licenses").iterdir():
            texts[f"system/common-licenses/{file.name}"] = file
        versions.append(f"The packages are {platform.freedesktop_os_release()['PRETTY_NAME']}'s.")
    elif system:
        print("Without dpkg the system libraries' notices are left out: do not publish this build.")
    texts["versions.txt"] = Path(work, "versions.txt")
    texts["versions.txt"].write_text("\n".join(versions) + "\n", "utf-8")
    if lost := [str(file) for file in texts.values() if not file.is_file()]:
        sys.exit(f"These licence texts are missing: {', '.join(lost)}")
    return [(f"resources/licences/{name}", str(file), "DATA") for name, file in texts.items()]


def _python_licence() -> Path:
    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    return Path(folder, "LICENSE.txt")


def _package_licences(name: str) -> dict[str, Path]:
    found = {
        "/".join([name, *file.parts[2:]]): Path(file.locate())
        for file in distribution(name).files or ()
        if file.parts[0].endswith(".dist-info") and file.parts[1] == "licenses"
    }
    return found or sys.exit(f"{name} has no licence file.")


def _debian_package(file: str) -> str:
    # dpkg may know the file under /lib or under /usr/lib, which are one folder.
    pattern = "*" + str(Path(file).resolve()).removeprefix("/usr")
    return _dpkg("--search", pattern).partition(": ")[0]


def _dpkg(*words: str) -> str:
    return subprocess.check_output(["dpkg-query", *words], text=True)
