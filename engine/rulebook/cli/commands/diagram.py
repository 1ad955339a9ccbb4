import argparse
from dataclasses import replace
from pathlib import Path

from rulebook.book.embedding import Embedding
from rulebook.catalog import Catalog, Example, Figure
from rulebook.catalog.captioned import at_width, captioned, one_step, uncaptioned
from rulebook.catalog.single import examples_in, find_example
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
STEPS = range(1, 100)
WIDTHS = range(50, 5001)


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
    parser.add_argument("--step", type=typed, metavar="N", help="only this picture, from 1")
    parser.add_argument("--no-caption", action="store_true", help="with no title or sentences")
    parser.add_argument("--width", type=typed, metavar="PX", help="in pixels")
    add_lang(parser)
    add_content(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    words = words_of(args)
    args.step = _number("--step", args.step, STEPS)
    args.width = _number("--width", args.width, WIDTHS)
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


def _number(option: str, text: str | None, allowed: range) -> int | None:
    if text is None:
        return None
    digits = text.strip().lower().removesuffix("px") if option == "--width" else text.strip()
    if digits not in map(str, allowed):
        limits = {"least": allowed[0], "most": allowed[-1]}
        raise InputError("diagram.number", option=option, text=text[:80], **limits)
    return int(digits)


def _draw_all(args: argparse.Namespace, words: Words) -> None:
    if args.what is None:
        examples = Catalog.load(content_of(args)).all(Example)
    else:
        examples = examples_in(content_of(args), Path(args.what))
    if args.step:
        examples = [it for it in examples if len(it.figure(words).panels) >= args.step]
        if not examples:
            raise InputError("diagram.none-with-step", step=args.step)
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
        examples = examples_in(content_of(args), path)
        if len(examples) != 1:
            raise InputError(f"diagram.{'several' if examples else 'none'}", file=what)
        return examples[0]
    for game in content_of(args).games:
        if scene := game.draw_position and game.draw_position(what, words):
            return scene
    return find_example(content_of(args), typed(what).strip())


def _draw(asked: Example | Scene, format: str, args: argparse.Namespace, words: Words) -> bytes:
    if isinstance(asked, Scene):
        if format == "html":
            raise InputError("embedded.no-html")
        _check_step(args.step, 1, args.what)
        return _render(asked, format, args.width, words)
    _check_step(args.step, len(asked.figure(words).panels), asked.id)
    chosen = replace(asked, figure=lambda words: _cut(asked.figure(words), args))
    if format != "html":
        return _render(captioned(chosen.figure(words)), format, args.width, words)
    if args.width:
        raise InputError("diagram.no-width")
    return Embedding(content_of(args), words.lang).document(chosen).encode()


def _cut(figure: Figure, args: argparse.Namespace) -> Figure:
    figure = one_step(figure, args.step - 1) if args.step else figure
    return uncaptioned(figure) if args.no_caption else figure


def _check_step(step: int | None, steps: int, name: str) -> None:
    if step and step > steps:
        raise InputError("diagram.no-step", step=step, steps=steps, name=name)


def _render(scene: Scene, format: str, width: int | None, words: Words) -> bytes:
    from rulebook.draw.svg import standalone

    svg = standalone(at_width(scene, width) if width else scene)
    if format == "svg":
        return svg.encode()
    from rulebook.paper import typesetter

    if lacking := typesetter.unprintable(svg):
        report(words.say("diagram.unprintable", letters=" ".join(lacking)))
    return typesetter.convert(svg, "png" if format == "png" else "pdf", density=1 if width else 2)
