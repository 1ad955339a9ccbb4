import argparse
from pathlib import Path

from rulebook.book.embedding import Embedding
from rulebook.catalog import Catalog, Example
from rulebook.catalog.captioned import captioned
from rulebook.catalog.single import find_example
from rulebook.draw.scene import Scene
from rulebook.errors import InputError
from rulebook.game import Commands
from rulebook.saved_text import read_text
from rulebook.terminal.options import (
    add_content,
    add_lang,
    content_of,
    is_file,
    typed,
    words_of,
)
from rulebook.terminal.output import check_output, report, write_file
from rulebook.text.words import Words

FORMATS = ("svg", "png", "pdf", "html")
REPORT_EVERY = 25


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("diagram", help="draw an example or a position")
    parser.add_argument("what", nargs="?", metavar="ID|FILE|POSITION")
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="OUT", help=".svg, .png, .pdf or .html"
    )
    parser.add_argument(
        "--all", action="store_true", help="every example, or every one in FILE; OUT is a folder"
    )
    parser.add_argument(
        "--format", type=str.lower, choices=FORMATS, help="with --all; default: svg"
    )
    add_lang(parser)
    add_content(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    words = words_of(args)
    if args.all:
        _draw_all(args, words)
        return
    if args.what is None:
        raise InputError("diagram.nothing")
    format = args.output.suffix.lower().removeprefix(".")
    if format not in FORMATS:
        raise InputError("diagram.ending", file=str(args.output))
    if args.format not in (None, format):
        raise InputError("command.format", format=args.format, file=str(args.output))
    check_output(args.output, [args.what])
    write_file(args.output, _draw(_asked(args, words), format, args, words))
    report(words.say("diagram.written", file=args.output))


def _draw_all(args: argparse.Namespace, words: Words) -> None:
    files = None if args.what is None else [Path(args.what)]
    examples = Catalog.load(content_of(args), files).all(Example)
    format = args.format or FORMATS[0]
    for count, example in enumerate(examples, 1):
        drawn = _draw(example, format, args, words)
        write_file(args.output / f"{example.id}.{format}", drawn)
        if count % REPORT_EVERY == 0:
            report(f"[{count}/{len(examples)}] {example.id}")
    report(words.say("diagram.all-written", count=len(examples), folder=args.output))


def _asked(args: argparse.Namespace, words: Words) -> Example | Scene:
    what, path = args.what, Path(args.what)
    # No position has an equals sign, and no example file is without one.
    if path.suffix.lower() == ".toml" or (is_file(what) and "=" in read_text(path)):
        examples = Catalog.load(content_of(args), [path]).all(Example)
        if len(examples) != 1:
            raise InputError(f"diagram.{'several' if examples else 'none'}", file=what)
        return examples[0]
    for game in content_of(args).games:
        if scene := game.draw_position and game.draw_position(what, words):
            return scene
    return find_example(content_of(args), typed(what).strip())


def _draw(asked: Example | Scene, format: str, args: argparse.Namespace, words: Words) -> bytes:
    if format != "html":
        scene = asked if isinstance(asked, Scene) else captioned(asked.figure(words))
        return _render(scene, format, words)
    if isinstance(asked, Scene):
        raise InputError("embedded.no-html")
    return Embedding(content_of(args), words.lang).document(asked).encode()


def _render(scene: Scene, format: str, words: Words) -> bytes:
    from rulebook.draw.svg import standalone

    svg = standalone(scene)
    if format == "svg":
        return svg.encode()
    from rulebook.paper import typesetter

    if lacking := typesetter.unprintable(svg):
        report(words.say("diagram.unprintable", letters=" ".join(lacking)))
    return typesetter.convert(svg, "png" if format == "png" else "pdf")
