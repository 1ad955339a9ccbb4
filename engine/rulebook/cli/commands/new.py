import argparse
from pathlib import Path

from rulebook.content import FIRST_LANGUAGE, HOME
from rulebook.edition import FILE_NAME
from rulebook.errors import InputError
from rulebook.game import Commands
from rulebook.terminal.options import add_lang, words_of
from rulebook.terminal.output import tell

# A folder for each language of the comments.
_STARTERS = HOME / "docs/templates/new"


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("new", help="start a folder for your own edition")
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    add_lang(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    words, folder = words_of(args), args.folder
    if folder.exists() and any(not it.name.startswith(".") for it in folder.iterdir()):
        raise InputError("edition.new.exists", folder=folder)
    starter = _STARTERS / (words.lang if (_STARTERS / words.lang).is_dir() else FIRST_LANGUAGE)
    for file in starter.rglob("*.toml"):
        # Not copytree: an installed package may be read-only, and it would copy that too.
        copy = folder / file.relative_to(starter)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(file.read_bytes())
    quoted = f'"{folder}"' if " " in str(folder) else folder
    tell(words.say("edition.new.written", folder=folder, file=folder / FILE_NAME, quoted=quoted))
