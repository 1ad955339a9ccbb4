"""Sets everything up, Chromium included, and runs the tests. Arguments go to pytest.

With --quick it leaves out the tests marked `slow`, and needs no browser.
"""

import os
import shutil
import subprocess
import sys

from environment import PYTHON, ROOT, become, set_up
from find_chromium import HEADLESS_SHELL, find_chromium


def get_chromium() -> None:
    """Debian's where we may install it, as it brings its libraries; or else Playwright's."""
    if not find_chromium() and shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        subprocess.run(["apt-get", "install", "-y", "-qq", HEADLESS_SHELL], check=False)
    if find_chromium():
        return
    download = [str(PYTHON), "-m", "playwright", "install", "chromium"]
    if subprocess.run(download, check=False).returncode:
        sys.exit("Could not get Chromium. Put one on PATH, or name it in RULEBOOK_CHROMIUM.")


if __name__ == "__main__":
    set_up("test")
    if "--quick" not in sys.argv:
        get_chromium()
    os.chdir(ROOT)
    workers = min(os.cpu_count() or 1, 4)
    become("-m", "pytest", "-q", f"-n{workers}", "--dist=worksteal", *sys.argv[1:])
