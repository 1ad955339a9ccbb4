import argparse
from dataclasses import replace
from pathlib import Path

from rulebook.errors import InputError
from rulebook.game import Commands
from rulebook.terminal.options import (
    add_content,
    add_lang,
    add_site_url,
    content_of,
    typed,
    words_of,
)
from rulebook.terminal.output import add_paper, check_paper, check_pdf, report, title_of, write_pdf


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "handout", help="print one handout, your own choice of examples, or a page"
    )
    parser.add_argument("name", nargs="?", type=typed, metavar="NAME", help="such as table-card")
    parser.add_argument("-o", "--output", type=Path, metavar="OUT.pdf", help="default: NAME.pdf")
    parser.add_argument("--examples", nargs="+", metavar="ID_OR_FILE", help="instead of NAME")
    parser.add_argument("--large", action="store_true", help="with --examples: one to a sheet")
    parser.add_argument("--page", type=typed, metavar="PAGE", help="a page's file or address")
    parser.add_argument(
        "--title", type=typed, default="", metavar="TEXT", help="with --examples or --page"
    )
    add_paper(parser)
    add_lang(parser)
    add_content(parser)
    add_site_url(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from rulebook.book.book import Book
    from rulebook.book.handouts import posters
    from rulebook.catalog import Catalog, Handout
    from rulebook.catalog.catalog import counting
    from rulebook.catalog.revision import Revision, revision_report
    from rulebook.paper import handouts, single_page
    from rulebook.paper.document import PageLink
    from rulebook.publish.warnings import content_warnings

    if args.page and (args.name or args.examples):
        raise InputError("print.error.page-and-more")
    if args.name and (args.examples or args.title):
        raise InputError("print.error.name-and-examples", name=args.name)
    if args.large and not args.examples:
        raise InputError("print.error.large")
    check_paper(args.paper)
    check_pdf(args.output, args.examples or ())
    content, words = content_of(args), words_of(args)
    for warning in content_warnings(content, words):
        report(warning)
    book = Book(content, Catalog.load(content, progress=counting(words, report)), args.lang)
    for line in revision_report(book.catalog.all(Revision), book.words):
        report(line)
    if args.page:
        page = single_page.find_page(args.page, book)
        made = single_page.document(page, title_of(args.title), book, report)
        output = args.output or Path(f"{Path(page.path).stem}.pdf")
        write_pdf(made, output, args.paper, single_page.typed_texts(made))
        return
    if args.examples:
        examples = handouts.find_examples(args.examples, book)
        own = handouts.own_document(examples, title_of(args.title), book.words, large=args.large)
        if site := content.site_url:
            own = replace(own, link=PageLink.to(f"{own.game}/index.html", site, args.lang))
        write_pdf(own, args.output or Path("handout.pdf"), args.paper, handouts.typed_texts(own))
        return
    every = *book.catalog.all(Handout), *posters(book.contexts[None])
    known = {handout.id: handout for handout in every}
    if not args.name:
        raise InputError("print.error.no-name", names=", ".join(known))
    if args.name not in known:
        raise InputError("print.error.unknown", name=args.name, names=", ".join(known))
    document = handouts.document(known[args.name], book)
    write_pdf(document, args.output or Path(f"{args.name}.pdf"), args.paper)
