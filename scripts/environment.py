"""The checkout's own environment, `.venv`. Standard library only: it installs the rest."""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PINS = "constraints.txt"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(*extras: str) -> None:
    """Install the project with these extras, unless that is done for these versions."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"rulebook needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    recipe = (ROOT / "pyproject.toml").read_bytes() + (ROOT / PINS).read_bytes() + os.fsencode(ROOT)
    digest = hashlib.sha256(recipe).hexdigest()[:16]
    stamps = [VENV / f"installed-{part}-{digest}" for part in ("base", *extras)]
    if PYTHON.exists() and all(stamp.exists() for stamp in stamps):
        return
    print(f"Installing into {VENV} (a minute or so, once)", flush=True)
    project = f".[{','.join(extras)}]" if extras else "."
    install = ["install", "--quiet", "--disable-pip-version-check", "-c", PINS, "-e", project]
    if subprocess.run([*_pip(), *install], cwd=ROOT, check=False).returncode:
        sys.exit("The installation failed; pip's message is above.")
    link_relatively(VENV, ROOT / "engine")
    for stamp in stamps:
        stamp.touch()


def link_relatively(environment: Path, source: Path) -> None:
    """Python 3.11 reads a .pth file in the locale's encoding: a Cyrillic path can stop it dead."""
    for link in environment.glob("**/site-packages/*gwyddbwyll_rulebook.pth"):
        link.write_text(os.path.relpath(source, link.parent), "ascii")


def become(*arguments: str) -> None:
    """Hand over to the environment's Python, so that Ctrl+C and the exit code are its own."""
    command = [str(PYTHON), *arguments]
    sys.stdout.flush()
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows gives Ctrl+C to both processes, and it is the other one's to answer.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.run(command, check=False).returncode)


def _pip() -> list[str]:
    if not PYTHON.exists():
        venv.create(VENV, symlinks=os.name != "nt", clear=True)
    own = [str(PYTHON), "-m", "pip"]
    # Debian's Python comes without ensurepip; a pip outside can fill the environment instead.
    outside = [sys.executable, "-m", "pip", "--python", str(PYTHON)]
    if _works([*own, "--version"]) or _works([str(PYTHON), "-m", "ensurepip"]):
        return own
    if _works([*outside, "--version"]):
        return outside
    sys.exit("This Python has no pip. On Debian or Ubuntu: sudo apt install python3-venv")


def _works(command: list[str]) -> bool:
    return subprocess.run(command, capture_output=True, check=False).returncode == 0
