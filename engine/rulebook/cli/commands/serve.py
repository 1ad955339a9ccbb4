import argparse
import re
import signal
import subprocess
import sys
import tempfile
import threading
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from rulebook.content import FIRST_LANGUAGE
from rulebook.errors import InputError
from rulebook.game import Commands
from rulebook.terminal.options import add_content, add_site_url, content_of
from rulebook.terminal.output import report, tell
from rulebook.text.words import Words


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("serve", help="serve the site, and show edits as they are saved")
    parser.add_argument(
        "--host",
        nargs="?",
        const="0.0.0.0",
        metavar="ADDRESS",
        help="let phones on the same Wi-Fi in, and print a QR code; default: this machine only",
    )
    parser.add_argument("--port", type=int, help="default: 8000, or a free one if that is taken")
    add_content(parser)
    add_site_url(parser)
    parser.add_argument("--lang", type=str.lower, metavar="en|ru", help="only one language")
    parser.add_argument("--no-pdf", action="store_true", help="no handouts, even when asked for")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from rulebook.publish.build import Order
    from rulebook.publish.drafts import Drafts
    from rulebook.publish.live import LiveSite
    from rulebook.publish.server import LOOPBACK, addresses, open_server
    from rulebook.publish.watch import watching

    # Leave by an exception, so that the scratch folder is removed.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    host, content = args.host or LOOPBACK, content_of(args, args.lang)
    order = Order(content, content.site_languages, not args.no_pdf)
    words = order.words
    for warning in order.warnings():
        report(warning)
    with ExitStack() as stack:
        temporary = tempfile.TemporaryDirectory(prefix="rulebook-", ignore_cleanup_errors=True)
        scratch = Path(stack.enter_context(temporary))
        drafts = Drafts(partial(content_of, args, args.lang), scratch)
        site = LiveSite(scratch, drafts, partial(_Build, args), order.languages, order.handouts)
        files = [it for it in (args.rules, content.edition.logo) if it]
        stack.enter_context(watching(content.roots, files, site.edits.put))
        server = stack.enter_context(open_server(site, host, args.port))
        report(words.say("publish.serve.starting"))
        first = _Build(args, site.folder, pdfs=False)
        stack.callback(first.stop)
        site.warm_up()
        if mistakes := first.outcome(wait=True):
            raise InputError(mistakes)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        announce(addresses(host, server.server_address[1]), bool(args.host), words)
        for mistakes in stack.enter_context(closing(site.follow_edits())):
            state = words.say("publish.serve.last-good" if mistakes else "publish.serve.rebuilt")
            report(f"{mistakes}\n{state}".strip())
    return 0


class _Build:
    """`rulebook build` with the same options."""

    def __init__(self, args: argparse.Namespace, folder: Path, pdfs: bool) -> None:
        command = [sys.executable, "-X", "utf8", "-m", "rulebook", "build", "-o", str(folder)]
        for name in ("content", "lang", "rules", "site_url"):
            if value := getattr(args, name):
                command.append(f"--{name.replace('_', '-')}={value}")
        self._lang = args.lang or FIRST_LANGUAGE
        # A file, because a pipe that nobody reads fills up.
        self._log = folder.with_suffix(".log")
        with self._log.open("wb") as log:
            command += [] if pdfs else ["--no-pdf"]
            self._process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=log)

    def outcome(self, wait: bool = False) -> str | None:
        code = self._process.wait() if wait else self._process.poll()
        if not code:
            return None if code is None else ""
        printed = self._log.read_text("utf-8", "replace")
        mistakes = re.split("^rulebook: ", printed, maxsplit=1, flags=re.MULTILINE)[-1]
        return mistakes.strip() or Words.load(self._lang).say("publish.stopped", code=code)

    def stop(self) -> None:
        self._process.terminate()
        self._process.wait()


def announce(urls: list[str], for_phones: bool, words: Words) -> None:
    from rulebook.publish.qr_code import terminal_code

    outside = [it for it in urls if not re.match(r"http://(?:127\.|localhost|\[::1\])", it)]
    blocks = (sys.stdout.encoding or "").lower() == "utf-8"
    # The likeliest is drawn last, and so stays on the screen.
    for url in reversed(outside or urls) if for_phones else ():
        tell(terminal_code(url, blocks=blocks, coloured=sys.stdout.isatty()))
        if len(outside) > 1:
            tell(f"{url}\n")
    if for_phones and not outside:
        report(words.say("publish.serve.alone"))
    elif len(outside) > 1:
        report(words.say("publish.serve.networks"))
    tell(words.say("publish.serve.serving", urls=words.listing(urls)))
