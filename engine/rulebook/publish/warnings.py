"""What a host's folder holds in vain. It stops nothing, since released folders must still build."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from urllib.parse import unquote

from rulebook import edition
from rulebook.book.page import KNOWN_KEYS, Page
from rulebook.content import Content
from rulebook.errors import InputError
from rulebook.game import Game
from rulebook.house_rules import FILE_NAME
from rulebook.paper import typesetter
from rulebook.saved_text import read_text
from rulebook.site.bundles import copied_scripts
from rulebook.text.words import Words

_LITTER = re.compile(r"(?:^|/)(?:\.|Thumbs\.db$|desktop\.ini$)|~$")
# At the top a folder may hold anything, so only what looks like our own files is named.
_LOOKS_OURS = re.compile(
    r"house.?rules|edition.*\.toml$|.*\.toml\.\w+$|(?!readme)[^.]*\.md$", re.IGNORECASE
)


def content_warnings(content: Content[Game], words: Words) -> list[str]:
    found = [words.say("publish.copied-script", file=it) for it in copied_scripts(content)]
    if content.extra:
        folder = _HostFolder(content, content.extra)
        found += (it.explain(words) for it in (*folder.unread(), *folder.unknown_keys()))
    for text in dict.fromkeys((*content.edition.title.values(), *content.edition.host.values())):
        if lacking := text and typesetter.unprintable(text):
            found.append(words.say("print.unprintable", text=text, letters=" ".join(lacking)))
    found += (it for game in content.games for it in game.warnings(content, words))
    return found


class _HostFolder:
    def __init__(self, content: Content[Game], root: Path) -> None:
        self.content, self.root = content, root
        self.pages = self._own(
            *(content.files(f"docs/{it}", "**/*.md") for it in content.languages)
        )
        marked_up = (content.files("docs", f"**/*.{it}") for it in ("md", "html", "css", "js"))
        # Where a picture may be named, or a key of the host's own used.
        self.text = unquote("\n".join(map(_text, self._own(*marked_up))))

    def _own(self, *found: dict[str, Path]) -> list[Path]:
        return [it for files in found for it in files.values() if it.is_relative_to(self.root)]

    def unread(self) -> Iterator[InputError]:
        for file in sorted(self.root.iterdir()):
            if self._is_astray(file):
                yield InputError("publish.unread.top", file=file, rules=FILE_NAME)
        items = set(self.content.files("diagrams", "**/*.toml").values())
        for file in self._own(self.content.files("diagrams")):
            if file not in items and not self._is_litter(file):
                yield InputError("publish.unread.diagrams", file=file)
        for file in self._own(self.content.files("docs")):
            if not self._is_litter(file) and (cause := self._why_unread(file)):
                languages = ", ".join(self.content.languages)
                yield InputError(f"publish.unread.{cause}", file=file, languages=languages)

    def _is_litter(self, file: Path) -> bool:
        return bool(_LITTER.search(file.relative_to(self.root).as_posix()))

    def _is_astray(self, file: Path) -> bool:
        read = [self.root / "docs", self.root / "diagrams", self.content.house.file]
        if not file.exists() or any(it and it.exists() and file.samefile(it) for it in read):
            return False
        if file.is_dir():
            return file.name.lower() in ("docs", "doc", "diagrams", "diagram")
        # With --rules, the folder's own are set aside on purpose.
        wanted = file.name not in (FILE_NAME, edition.FILE_NAME) and not self._is_litter(file)
        return wanted and bool(_LOOKS_OURS.match(file.name))

    def _why_unread(self, file: Path) -> str:
        folder, *within = file.relative_to(self.root / "docs").parts
        if folder in ("assets", "templates"):
            return ""
        if folder not in self.content.languages:
            return "language"
        name, games = "/".join(within), (it.id for it in self.content.games)
        if file.suffix == ".toml":
            places = ("search.toml", *(f"{it}/glossary.toml" for it in games))
            return "" if name in places or name == f"strings/{file.name}" else "toml"
        shown = unicodedata.normalize("NFC", file.name) in self.text
        return "" if shown or file in self.pages else "unused"

    def unknown_keys(self) -> Iterator[InputError]:
        for file in self.pages:
            # The build tells of a page that cannot be read.
            with suppress(InputError):
                for key in map(str, Page.read("", file, ()).meta):
                    used = re.search(rf"meta(?:\.|\[.|\.get\(.){re.escape(key)}\b", self.text)
                    if key not in KNOWN_KEYS and not used:
                        guess = get_close_matches(key.lower(), KNOWN_KEYS, 1)
                        told = "publish.unread.misspelt-key" if guess else "publish.unread.key"
                        yield InputError(told, file=file, name=key, guess="".join(guess))


def _text(file: Path) -> str:
    with suppress(InputError):
        return read_text(file)
    return ""
