"""Our scripts and style sheets, joined: on a phone a request costs more than a file's bytes."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from rulebook.content import HOME, Content, GameFiles
from rulebook.errors import InputError
from rulebook.saved_text import read_text

_SCRIPTS = HOME / "docs/assets/js"
# Scripts that were released under these names, and are now inside the bundles that use them.
_INNER_BY_FOLDER = {
    "": (
        "coded-error files language late-theme link-state notes offline-copy one-tap picker saved"
        " search-answers search-box svg terms words"
    ),
    "board/": "board die layer picture squares",
    "corners/": "readings rules",
    "corners/companion/": "battle counter food ledger panel round table",
    "figure/": "motion poster steps",
    "gwyddbwyll/": "answer board explain game notation public record rules ruling variant",
    "gwyddbwyll/computer/": "computer field hunt outlook rough-weights search weights",
    "gwyddbwyll/desk/": (
        "clock csv event files-panel first-stage pasted play-off players-panel proposals "
        "round-panel set-up-panel sheets standings standings-panel store tournament view"
    ),
    "gwyddbwyll/house/": "captures choice follow outcome set-up sharing",
    "gwyddbwyll/lab/": "editor exchange findings link trail",
    "gwyddbwyll/play/": (
        "coach debrief dialogs guide key-moves link list lookahead match runner screen sharing "
        "storage story table tally"
    ),
    "handout/": "choice list sheets",
    "lessons/": "attempt panel player printing progress types",
}
_INNER = {folder + name for folder, names in _INNER_BY_FOLDER.items() for name in names.split()}


def _needs() -> dict[str, list[str]]:
    """Each of our bundles, with those that must run before it."""
    return dict(json.loads((_SCRIPTS / "needs.json").read_bytes()))


def copied_scripts(content: Content[GameFiles]) -> list[Path]:
    """A club's or a package's scripts that have the name of one of ours, and so are not used."""
    ours = {f"{name}.js" for name in (*_needs(), *_INNER)}
    scripts = content.files("docs/assets/js").items()
    return [file for name, file in scripts if name in ours and file != _SCRIPTS / name]


class Bundles:
    """The theme asks for them as it renders, by names within assets/js or assets/css."""

    def __init__(self, content: Content[GameFiles]) -> None:
        self._needs = _needs()
        ours = {f"js/{name}.js": _SCRIPTS / f"{name}.js" for name in self._needs}
        self._sources = content.files("docs/assets") | ours
        self._texts: dict[str, str] = {}
        self._addresses: dict[tuple[str, ...], str] = {}
        self._wanted: dict[str, bytes] = {}

    def address(self, kind: str, names: Iterable[str]) -> str:
        """`kind` is "js" or "css". The bundle lies in that folder, so relative links hold."""
        asked = kind, *names
        if asked not in self._addresses:
            self._addresses[asked] = self._join(kind, asked[1:])
        return self._addresses[asked]

    def _join(self, kind: str, names: Iterable[str]) -> str:
        names = list(self._with_needs(names, set()) if kind == "js" else names)
        joined = "\n".join(self.text(kind, name) for name in names).encode()
        # Named by its content, so that no cache can give a new page an old script.
        digest = hashlib.sha256(joined).hexdigest()[:8]
        address = f"assets/{kind}/{names[-1].replace('/', '-')}.{digest}.{kind}"
        self._wanted[address] = joined
        return address

    def _with_needs(self, scripts: Iterable[str], seen: set[str]) -> Iterator[str]:
        for script in scripts:
            if script in seen:
                continue
            seen.add(script)
            if script in self._needs:
                yield from self._with_needs(self._needs[script], seen)
                yield script
            elif script in _INNER:
                yield from self._with_needs(["widgets"], seen)
            else:
                yield from self._with_needs(["widgets", *self._outside_needs(script)], seen)
                yield script

    def _outside_needs(self, script: str) -> Iterator[str]:
        """A club's or a package's classic scripts may name one another, as the manual offers."""
        text = self.text("js", script)
        used = set(_declared("global", text) or re.findall(r"\w+", text))
        for file in self._sources:
            name = file.removeprefix("js/").removesuffix(".js")
            outside = file == f"js/{name}.js" and name not in {*self._needs, *_INNER}
            if outside and used.intersection(_declared("exported", self.text("js", name))):
                yield name

    def text(self, kind: str, name: str) -> str:
        file = f"{kind}/{name}.{kind}"
        if file not in self._sources:
            raise InputError("file.missing", file=f"docs/assets/{file}")
        if file not in self._texts:
            self._texts[file] = read_text(self._sources[file])
        return self._texts[file]

    def write(self, site: Path) -> None:
        for address, joined in self._wanted.items():
            (site / address).parent.mkdir(parents=True, exist_ok=True)
            (site / address).write_bytes(joined)


def _declared(comment: str, script: str) -> list[str]:
    """The names in a classic script's `/* global … */` or `/* exported … */`."""
    lists = re.findall(rf"^/\* {comment} (.*?)\*/", script, re.M | re.S)
    return re.findall(r"\w+", " ".join(lists))
