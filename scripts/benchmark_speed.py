"""Measures each speed target beside an earlier release, in one run. See docs/manual/speed.md."""

import argparse
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from browser import launch
from rulebook.content import HOME
from speed import builds, edits, extension, pages

SEED = 1
RELEASE = "09fd5a3"
LESSONS = "*/gwyddbwyll/course/*.html", "*/corners/course/*.html"


def line(what: str, ours: float, beside: float, unit: str, most: float, was: str = "") -> bool:
    """`was` is the release's own figure, where that is not `beside`."""
    met = ours / beside <= most
    figures = f"{ours:.4g} / {beside:.4g} {unit} = {ours / beside:.2f}"
    verdict = f"at most {most:<6.3g}{'met' if met else 'MISSED':<8}"
    print(f"{what:<48}{figures:<30}{verdict}{was and f'release: {was}'}", flush=True)
    return met


def medians(measures: Sequence[Callable[[], float]], runs: int) -> list[float]:
    """They take turns, so that a busy moment slows them all."""
    rounds = [[measure() for measure in measures] for _ in range(runs)]
    return [median(results) for results in zip(*rounds, strict=True)]


def measure_builds(browser: Browser, scratch: Path, release: Path, runs: int) -> list[bool]:
    both = [
        (home, "rulebook", "build", "-o", scratch / site)
        for home, site in ((HOME, "site"), (release, "released-site"))
    ]
    # These builds also leave the bytecode cached for the timed ones.
    memory, their_memory = (builds.megabytes(*it) for it in both)
    seconds, their_seconds = medians([partial(builds.seconds, *it) for it in both], runs)
    met = [
        line("Build / the release's", seconds, their_seconds, "s", 1.25),
        line("Build, memory / limit", memory, 700, "MB", 1, f"{their_memory:.0f} MB"),
    ]
    for what, waits in edits.seconds_until_shown(browser, scratch / "edited", runs).items():
        met.append(line(f"Edit of {what} until shown / build", median(waits), seconds, "s", 0.25))
    return met


def measure_pages(browser: Browser, scratch: Path, runs: int) -> list[bool]:
    site, _ = sites = scratch / "site", scratch / "released-site"
    visit, their_visit = (pages.first_visit_bytes(browser, it) / 1e6 for it in sites)
    met = [line("First visit / limit", visit, 1.5, "MB", 1, f"{their_visit:.2f} MB")]
    count = len(list(site.glob("*/**/*.html")))
    config = builds.write_plain_project(scratch / "plain", count, SEED)
    builds.seconds(HOME, "mkdocs", "build", "-f", config)
    ready = partial(pages.seconds_until_ready, browser)
    plain_page = partial(ready, (scratch / "plain/site/page-1.html").as_uri(), board=False)
    for pattern in LESSONS:
        lesson = max(site.glob(pattern), key=lambda page: page.stat().st_size).relative_to(site)
        lessons = [partial(ready, (it / lesson).as_uri(), board=True) for it in sites]
        ours, theirs, plain = medians([*lessons, plain_page], 3 * runs)
        met.append(line(f"{lesson} / plain", ours, plain, "s", 1.3, f"{theirs / plain:.2f}"))
    return met


def measure_extension(runs: int) -> list[bool]:
    seconds, kilobytes, heavy = zip(*(extension.converted() for _ in range(runs)), strict=True)
    return [
        line("Extension, 20 figures / limit", median(seconds), 1, "s", 1),
        line("Extension, styles and script / limit", max(kilobytes), 40, "kB", 1),
        line("Extension, imports of MkDocs and Typst", max(heavy), 1, "", 0),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="builds of each kind; default: 5")
    parser.add_argument("--beside", default=RELEASE, metavar="REF", help=f"default: {RELEASE}")
    args = parser.parse_args()
    runs = max(1, args.runs)
    with (
        TemporaryDirectory(prefix="rulebook-") as folder,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        scratch = Path(folder)
        release = builds.check_out(args.beside, scratch / "release")
        met = measure_builds(browser, scratch, release, runs)
        met += measure_pages(browser, scratch, runs)
    met += measure_extension(runs)
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
