import argparse
from pathlib import Path
from textwrap import indent
from typing import TYPE_CHECKING

from rulebook.content import Content
from rulebook.game import Commands, Game
from rulebook.terminal.options import add_content, add_json, add_lang, content_of, words_of
from rulebook.terminal.output import print_json, report, tell
from rulebook.text.words import Words

if TYPE_CHECKING:
    from rulebook.catalog import Catalog


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("check", help="check every claim; with --content, pages too")
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="default: all of ours")
    add_content(parser)
    add_lang(parser)
    add_json(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from rulebook.catalog import Catalog
    from rulebook.catalog.catalog import counting

    words, content = words_of(args), content_of(args)
    progress, warnings = counting(words, report), []
    if args.content and not args.files:
        # Imported only here: it brings in MkDocs and Typst.
        from rulebook.publish.proofread import proofread
        from rulebook.publish.warnings import content_warnings

        for warning in (warnings := content_warnings(content, words)):
            report(warning)
        catalog = proofread(content, progress)
    else:
        catalog = Catalog.load(content, args.files or None, progress=progress)
    lines, house = _review(content, catalog, words) if content.house.file else ([], None)
    if args.json:
        more = {"house_rules": house, "warnings": warnings}
        print_json({**catalog.tally(), **{key: it for key, it in more.items() if it}})
        return
    lines.append(words.say("site.checked", **catalog.tally()))
    if warnings:
        lines.append(words.say("publish.warnings", n=len(warnings)))
    tell("\n".join(lines))


def _review(
    content: Content[Game], catalog: "Catalog", words: Words
) -> tuple[list[str], dict[str, object]]:
    """What the house rules change, in words and as JSON."""
    from rulebook.catalog.revision import Revision, revised_ids, revision_report

    house, revisions = content.house, catalog.all(Revision)
    lines = [words.say("house.review.title", name=house.name or house.file)]
    data: dict[str, object] = {"name": house.name}
    for game in content.games:
        told = (text for it in game.differences(words) for text in (it.text, it.grid) if text)
        lines += [indent(it, "  ") for it in told]
        if review := game.review and game.review(words):
            # A file that changes only another game has nothing to tell of this one.
            lines += review.lines if house.changes(game.id) or not house.changed else []
            data[game.id] = review.data
    data["afresh"] = revised_ids(revisions, afresh=True)
    data["left_out"] = revised_ids(revisions, afresh=False)
    return [*lines, *revision_report(revisions, words, ids=True)], data
