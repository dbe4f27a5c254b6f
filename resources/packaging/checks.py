"""What a build must pass. Each check returns its faults, as sentences."""

import os
import re
import subprocess
from functools import cache
from pathlib import Path

UNPACKED_MIB = 190
PACKED_MIB = 65
# Every Linux desktop has these, and they must match its drivers, fonts and locales.
FROM_THE_SYSTEM = re.compile(
    r"lib(c|m|dl|rt|util|pthread|resolv|stdc\+\+|gcc_s|E?GL|drm|xcb|X11|X11-xcb"
    r"|wayland-client|wayland-cursor|fontconfig|freetype)\.so"
)


def mebibytes(path: Path) -> float:
    return sum(file.stat().st_size for file in _files(path)) / 2**20


def oversize(path: Path, limit: float) -> list[str]:
    size = mebibytes(path)
    return [f"{path.name} is {size:.1f} MiB, and the limit is {limit}."] if size > limit else []


def holes(folder: Path) -> list[str]:
    """Libraries that are damaged, or that need one which a player's machine may not have."""
    faults = []
    for file in _files(folder):
        if ".so" not in file.suffixes:
            continue
        links = _links(file, folder)
        if links is None:
            faults.append(f"{file.name} is damaged.")
            continue
        system = {name: path for name, path in links.items() if FROM_THE_SYSTEM.match(name)}
        # What the system's own libraries need is the system's business.
        excused = {name for path in system.values() for name in _links(path) or ()}
        faults += [
            f"{file.name} needs {name}, which is not in the app."
            for name, path in links.items()
            if not path.exists()
            or not (path.is_relative_to(folder) or name in system or name in excused)
        ]
    return faults


def _files(path: Path) -> list[Path]:
    return [file for file in (path, *path.rglob("*")) if file.is_file() and not file.is_symlink()]


@cache
def _links(file: Path, folder: Path | None = None) -> dict[str, Path] | None:
    """Where the loader finds each library that `file` needs, or None if it cannot read it."""
    env = {"PATH": os.environ["PATH"], "LD_LIBRARY_PATH": str(folder or "")}
    result = subprocess.run(["ldd", file], env=env, capture_output=True, text=True)
    if result.returncode or ": version `" in result.stdout + result.stderr:
        return None
    found = re.findall(r"^\s*([^/\s]+) => (.+?)(?: \(0x\w+\))?$", result.stdout, re.MULTILINE)
    return {name: Path(path) for name, path in found}
