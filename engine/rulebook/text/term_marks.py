"""How an author marks a glossary term, in a page, a string, a lesson or a caption."""

import re

# [[id]] or [[id|form as shown]]; a Markdown table needs a backslash before the bar.
MARK = re.compile(r"\[\[([^\[\]|\n]+?)(?:\\?\|([^\[\]]+))?\]\]")


def unmarked(text: str) -> str:
    """As it reads where a term cannot open its note."""
    return MARK.sub(lambda mark: mark[2] or mark[1], text) if "[[" in text else text
