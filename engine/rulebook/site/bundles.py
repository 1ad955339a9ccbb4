"""Our scripts and style sheets, joined: on a phone a request costs more than a file's bytes."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

from rjsmin import jsmin

from rulebook.content import Content
from rulebook.errors import InputError
from rulebook.text.saved_text import read_text

# A `${…}` with no template literal inside it.
_PLAIN_SUBSTITUTION = re.compile(r"\$\{(?:[^{}`]|\{[^{}`]*\})*\}")


class Bundles:
    """The theme asks for them as it renders, by names within assets/js or assets/css."""

    def __init__(self, content: Content) -> None:
        self._sources = content.files("docs/assets")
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
        names = self._with_needs(names) if kind == "js" else list(names)
        joined = "\n".join(self.text(kind, name) for name in names).encode()
        # Named by its content, so that no cache can give a new page an old script.
        digest = hashlib.sha256(joined).hexdigest()[:8]
        address = f"assets/{kind}/{names[-1].replace('/', '-')}.{digest}.{kind}"
        self._wanted[address] = joined
        return address

    def _with_needs(self, names: Iterable[str]) -> list[str]:
        """Each script after those that export the names of its `/* global … */`."""
        seen: set[str] = set()

        def walk(names: Iterable[str]) -> Iterator[str]:
            for name in names:
                if name not in seen:
                    seen.add(name)
                    yield from walk(self._needs(name))
                    yield name

        return list(walk(names))

    def _needs(self, script: str) -> list[str]:
        file = self._sources.get(f"js/{script}.js")
        # A host's copy of a script may declare nothing: then it needs every name that it uses.
        used = _declared("global", file) or re.findall(r"\w+", self.text("js", script))
        return [self._exporters[name] for name in used if name in self._exporters]

    @cached_property
    def _exporters(self) -> dict[str, str]:
        return {
            name: path.removeprefix("js/").removesuffix(".js")
            for path, file in self._sources.items()
            if path.startswith("js/") and path.endswith(".js")
            for name in _declared("exported", file)
        }

    def text(self, kind: str, name: str) -> str:
        file = f"{kind}/{name}.{kind}"
        if file not in self._sources:
            raise InputError(f"a page asks for docs/assets/{file}, and there is no such file")
        if file not in self._texts:
            text = read_text(self._sources[file])
            self._texts[file] = minified(text) if kind == "js" else text
        return self._texts[file]

    def write(self, site: Path) -> None:
        for address, joined in self._wanted.items():
            (site / address).parent.mkdir(parents=True, exist_ok=True)
            (site / address).write_bytes(joined)


def minified(script: str) -> str:
    """rJSmin misreads a template literal inside another, so such a script is left as written."""
    nested = "${" in _PLAIN_SUBSTITUTION.sub("", script)
    return script if nested else str(jsmin(script))


def _declared(comment: str, script: Path | None) -> list[str]:
    """The names in ESLint's `/* global … */` or `/* exported … */`."""
    lists = re.findall(
        rf"^/\* {comment} (.*?)\*/", read_text(script) if script else "", re.M | re.S
    )
    return re.findall(r"\w+", " ".join(lists))
