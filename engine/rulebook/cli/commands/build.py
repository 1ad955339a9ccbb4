import argparse
import signal
import sys
from pathlib import Path

from rulebook.game import Commands
from rulebook.terminal.options import add_content, add_site_url, content_of
from rulebook.terminal.output import report, tell


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("build", help="build the whole site, with its PDFs")
    parser.add_argument("-o", "--output", type=Path, default=Path("site"), metavar="DIR")
    add_content(parser)
    add_site_url(parser)
    parser.add_argument("--lang", type=str.lower, metavar="en|ru", help="a draft with one language")
    parser.add_argument("--no-pdf", action="store_true", help="a draft with no handouts")
    parser.add_argument(
        "--verbose", action="store_true", help="name all that house rules change or leave out"
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from rulebook.publish.build import Order, build

    # Leave by an exception, so that the scratch folder is removed.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    content = content_of(args, draft=args.lang)
    order = Order(content, content.site_languages, not args.no_pdf, args.verbose)
    build(order, args.output, report)
    tell(order.words.say("publish.progress.built", file=args.output / "index.html"))
