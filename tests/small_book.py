"""A copy of the project with three pages and one handout, for tests of the build itself."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from rulebook.content import HOME

PAGES = {
    "index.md": "# Front\n\n[Rules](gwyddbwyll/rules.md#blow)\n",
    "gwyddbwyll/rules.md": (
        '# Rules\n\n{% call clause("blow") %}A [[rycar]] is weak.{% endcall %}\n'
    ),
    "gwyddbwyll/captures.md": '# Captures\n\n{{ figure("king-by-rycars") }}\n',
}
HANDOUTS = 'kind = "handouts"\nnames = ["board"]\n'
DIAGRAMS = (
    "*/clauses.toml",
    "corners/starter/scenario.toml",
    "**/king-by-rycars.toml",
    "**/basics/pieces.toml",
    "**/basics/rolls.toml",
)


@dataclass(frozen=True)
class SmallBook:
    """`python -m rulebook` with this `env` finds the copy's engine, and so the copy's content."""

    home: Path

    @classmethod
    def write(cls, home):
        shutil.copytree(HOME / "engine/rulebook", home / "engine/rulebook")
        shutil.copy(HOME / "mkdocs.yml", home)
        shutil.copytree(HOME / "docs", home / "docs", ignore=_pages)
        diagrams = (it for pattern in DIAGRAMS for it in (HOME / "diagrams").glob(pattern))
        write_files(home, {it.relative_to(HOME): it.read_text("utf-8") for it in diagrams})
        write_files(home, {"diagrams/gwyddbwyll/handouts.toml": HANDOUTS})
        # A page with no translation is shown in every language.
        write_files(home / "docs/en", PAGES)
        return cls(home)

    @property
    def env(self):
        paths = filter(None, (str(self.home / "engine"), os.environ.get("PYTHONPATH")))
        return {**os.environ, "PYTHONPATH": os.pathsep.join(paths), "PYTHONUTF8": "1"}

    def command(self, *arguments):
        return [sys.executable, "-m", "rulebook", *map(str, arguments)]

    def run(self, *arguments):
        """Gives the finished process, with its `returncode`, `stdout` and `stderr`."""
        command = self.command(*arguments)
        return subprocess.run(command, env=self.env, capture_output=True, encoding="utf-8")


def write_files(folder, files):
    """`files` are texts by their paths within the folder."""
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


def _pages(folder, names):
    is_template = Path(folder).is_relative_to(HOME / "docs/templates")
    return [] if is_template else [it for it in names if it.endswith(".md")]
