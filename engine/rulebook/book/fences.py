"""A fenced block that is named after a game, and holds one of its examples."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulebook.saved_text import parse_toml

# Any fence is matched, so that one of ours quoted inside it is passed by.
_FENCE = re.compile(
    r"^(?P<indent>[ \t>]*)(?P<mark>(?P<sign>[`~])(?P=sign){2,}+)[ \t]*(?P<name>[^\n`]*)\n"
    r"(?P<body>(?:.*\n)*?)[ \t>]*(?P=mark)(?P=sign)*[ \t]*$",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Fence:
    game: str
    body: str
    # Where it opens.
    line: int
    # From mark to mark, as it was typed.
    typed: str

    def keys(self, page: Path) -> dict[str, Any]:
        """Those of an example's file, or only `example`. Errors name the page's own lines."""
        keys = parse_toml("\n" * self.line + self.body, page)
        if "example" in keys:
            return keys
        return {"id": f"{self.game}-{self.line}", **keys, "game": self.game}


def replace_fences(text: str, games: Collection[str], put: Callable[[Fence], str]) -> str:
    """What `put` gives stands at the fence's indent, so it stays in a list or a quotation."""

    def one(match: re.Match[str]) -> str:
        game, indent = match["name"].strip("{}. \t").lower(), match["indent"]
        if game not in games:
            return match[0]
        margin = re.compile(rf"^[ \t>]{{0,{len(indent)}}}", re.MULTILINE)
        line = text.count("\n", 0, match.start()) + 1
        return indent + put(
            Fence(game, margin.sub("", match["body"]), line, margin.sub("", match[0]))
        )

    return _FENCE.sub(one, text)
