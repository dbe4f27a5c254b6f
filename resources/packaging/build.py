"""Builds the app, checks it, and packs it for download. `resources/bootstrap.py build` runs it."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from resources import FOLDER
from resources.packaging import checks
from ui import APP_NAME, COMMAND, __version__

ROOT = FOLDER.parent
HERE = Path(__file__).parent
DIST = ROOT / "dist"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)


def freeze() -> Path:
    if SYSTEM == "linux" and not shutil.which("objdump"):
        sys.exit("PyInstaller needs objdump. Install the package binutils.")
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level=WARN"]
    command += [f"--distpath={DIST}", f"--workpath={ROOT / 'build'}", str(HERE / f"{COMMAND}.spec")]
    if subprocess.call(command, cwd=ROOT):
        sys.exit("PyInstaller failed; its reason is above.")
    if SYSTEM == "linux":
        for name in (f"{COMMAND}.desktop", "install.sh"):
            shutil.copy(HERE / name, DIST / COMMAND)
        _strip_python(DIST / COMMAND / "_internal")
    return DIST / (f"{APP_NAME}.app" if SYSTEM == "macos" else COMMAND)


def _strip_python(folder: Path) -> None:
    # A Python built from source carries over 20 MiB for debuggers. The libraries from wheels are
    # left alone: their headers were rewritten after linking, and strip corrupts such files.
    files = [*folder.glob("libpython3*.so*"), *folder.glob("python3*/lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-debug", *files], check=True)


def pack(app: Path) -> Path:
    stem = DIST / f"{COMMAND}-{__version__}-{SYSTEM}-{platform.machine().lower()}"
    if SYSTEM == "windows":
        return Path(shutil.make_archive(str(stem), "zip", DIST, app.name))
    # Unlike zipfile, tar keeps the links and permissions, and the Finder opens it too.
    archive = Path(f"{stem}.tar.xz")
    with tarfile.open(archive, "w:xz") as tar:
        tar.add(app, app.name, filter=_unowned)
    return archive


def _unowned(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def main() -> None:
    argparse.ArgumentParser("bootstrap.py build", description="Build the app.").parse_args()
    # A build that fails must not leave an older download looking like its own.
    for old in DIST.glob(f"{COMMAND}-*"):
        old.unlink()
    app = freeze()
    faults = checks.oversize(app, checks.UNPACKED_MIB)
    if SYSTEM == "linux":
        faults += checks.holes(app / "_internal")
    if not faults:
        archive = pack(app)
        faults = checks.oversize(archive, checks.PACKED_MIB)
        if faults:
            archive.unlink()
    if faults:
        sys.exit("\n".join(["The build is not fit to ship:", *faults]))
    for path in (app, archive):
        print(f"{os.path.relpath(path)}: {checks.mebibytes(path):.1f} MiB")


if __name__ == "__main__":
    main()
