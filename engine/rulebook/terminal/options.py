"""Options that several commands share."""

import argparse
import os
from pathlib import Path

from rulebook.content import Content
from rulebook.game import Game
from rulebook.site_url import SiteUrl
from rulebook.text.words import Words


def add_lang(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lang", type=str.lower, metavar="en|ru", help="default: en, or an edition's first"
    )
    # `cli.main` then chooses the language, if none is given.
    parser.set_defaults(needs_lang=True)


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def add_content(parser: argparse.ArgumentParser) -> None:
    """With `--rules`, since the folder may hold house rules too."""
    parser.add_argument(
        "--content", type=Path, metavar="DIR", help="a folder with your own diagrams/ and docs/"
    )
    add_rules(parser)


def add_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", type=Path, metavar="FILE", help="your table's house rules")


def add_site_url(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--site-url",
        type=typed,
        metavar="URL",
        help="where the site will be published: handouts then carry a QR code to it",
    )


def add_encoding(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--encoding",
        type=_encoding,
        metavar="NAME",
        help="the file's encoding, such as cp1252; needed only where it is misread",
    )


def _encoding(name: str) -> str:
    try:
        b"text".decode(name, "replace")
    except (LookupError, ValueError):
        raise argparse.ArgumentTypeError(
            f"no encoding {name!r}; try utf-8, cp1251, cp1252, cp1250, cp866 or koi8-r"
        ) from None
    return name


def content_of(args: argparse.Namespace, draft: str | None = None) -> Content[Game]:
    url = getattr(args, "site_url", None)
    return Content(
        getattr(args, "content", None),
        args.games,
        getattr(args, "rules", None),
        SiteUrl.parse(url) if url else None,
        draft,
    )


def words_of(args: argparse.Namespace) -> Words:
    return Words.load(args.lang, content_of(args))


def typed(argument: str) -> str:
    """An argument that is text, not a path: Cyrillic in another encoding comes undecoded."""
    if not any("\udc80" <= sign <= "\udcff" for sign in argument):
        return argument
    data = os.fsencode(argument)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1251", "replace")


def is_file(argument: str) -> bool:
    # Unlike Path.is_file, this gives False for text too long to be a name.
    return os.path.exists(argument)  # noqa: PTH110
