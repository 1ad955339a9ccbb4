"""Runs a command and turns bad input into a message."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from rulebook.cli.commands import build, check, diagram, handout, new, serve
from rulebook.content import FIRST_LANGUAGE, Content
from rulebook.errors import InputError
from rulebook.games.registry import registered_games
from rulebook.terminal.options import content_of
from rulebook.terminal.output import report
from rulebook.text.words import Words
from rulebook.version import __version__

BAD_INPUT = 2
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and give its exit code."""
    args = argparse.Namespace()
    try:
        args, extra = _parser().parse_known_args(arguments)
        if extra:
            key = "option" if extra[0].startswith("-") else "extra"
            raise InputError(f"command.{key}", text=" ".join(extra)[:80])
        if getattr(args, "needs_lang", False) and args.lang is None:
            args.lang = content_of(args).site_languages[0]
        return int(args.run(args) or 0)
    except InputError as error:
        lang = getattr(args, "lang", None) or _editions_language(args)
        # No games, if the error is that one of them cannot be loaded.
        content = Content(games=getattr(args, "games", ()))
        words = Words.load(lang if lang in content.languages else FIRST_LANGUAGE, content)
        message = words.explain(error)
    except OSError as error:
        place = error.filename2 or error.filename
        message = f"{place}: {error.strerror}" if place else str(error)
    except KeyboardInterrupt:
        return INTERRUPTED
    report(f"rulebook: {message}")
    return BAD_INPUT


def _editions_language(args: argparse.Namespace) -> str | None:
    """None if no folder was named, or if its edition is itself the mistake."""
    try:
        return content_of(args).site_languages[0] if getattr(args, "content", None) else None
    except InputError:
        return None


def _parser() -> argparse.ArgumentParser:
    games = registered_games()
    parser = argparse.ArgumentParser(
        prog="rulebook", description="The rules of tabletop games: site, diagrams, print."
    )
    parser.add_argument("--version", action="version", version=f"rulebook {__version__}")
    parser.set_defaults(games=games)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    shared = (new.add_to, build.add_to, serve.add_to, check.add_to, diagram.add_to, handout.add_to)
    for add in (*shared, *(add for game in games for add in game.commands)):
        add(commands)
    return parser


def run() -> None:
    # Under an ASCII locale Python can neither show nor make a file with a Cyrillic name.
    if sys.getfilesystemencoding() == "ascii" and "utf8" not in sys._xoptions:
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=_encoding(stream), errors="replace")
    sys.exit(main())


def _encoding(stream: io.TextIOWrapper) -> str:
    """The locale's encoding if it can write all our text, or else UTF-8."""
    try:
        "«ё»×—".encode(stream.encoding)
    except UnicodeEncodeError:
        return "utf-8"
    return stream.encoding
