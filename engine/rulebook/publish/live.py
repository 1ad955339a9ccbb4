"""The site as `rulebook serve` shows it: never older than the content.

After an edit, a page is made when it is asked for, which takes a moment. A whole build follows in
another process, for the search, the offline copy and the mistakes on other pages.
"""

import contextlib
import threading
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from html import escape
from pathlib import Path
from queue import SimpleQueue
from typing import Protocol

from rulebook.content import HOME
from rulebook.errors import InputError
from rulebook.publish import offline
from rulebook.publish.drafts import Drafts, handout_files
from rulebook.publish.folder import ZIP
from rulebook.publish.server import Files
from rulebook.text.words import Words

TICK_SECONDS = 0.05
# The edited page comes first, and an author who is still typing needs no whole build.
QUIET_SECONDS = 1.5


class BackgroundBuild(Protocol):
    """A whole build in another process."""

    def outcome(self, wait: bool = False) -> str | None:
        """Its mistakes, "" for none, or None while it runs."""

    def stop(self) -> None: ...


class LiveSite(Files):
    def __init__(
        self,
        scratch: Path,
        drafts: Drafts,
        start_build: Callable[[Path, bool], BackgroundBuild],
        languages: Sequence[str],
        pdfs: bool,
    ) -> None:
        """`start_build` is given a folder, and whether to make the PDFs."""
        super().__init__(scratch / "site")
        self._with_pdfs = scratch / "with-pdfs"
        self._drafts, self._start_build = drafts, start_build
        # The watcher puts each edited file here.
        self.edits: SimpleQueue[Path] = SimpleQueue()
        self._languages, self._pdfs = languages, pdfs
        self._lock = threading.RLock()
        self._zipping = threading.Lock()
        self._edition = self._edited_at = time.monotonic()
        self._zipped = 0.0
        self._built = True
        self._building: BackgroundBuild | None = None
        self._zip_build: BackgroundBuild | None = None
        self._worker = b""
        # The pages made since the last edit; None for one that there no longer is.
        self._drafted: dict[str, Path | None] = {}
        self._mistakes = ""

    def warm_up(self) -> None:
        """So that the first edit is as quick as the next. The first build tells of mistakes."""
        with contextlib.suppress(InputError):
            self._drafts.make_page(f"{self._languages[0]}/index.html")

    def follow_edits(self) -> Generator[str, None, None]:
        """For ever. Yields the mistakes of each whole build, or "" if it had none."""
        try:
            while True:
                time.sleep(TICK_SECONDS)
                with self._lock:
                    self._notice_edits()
                    outcome = self._tend_build()
                if outcome is not None:
                    yield outcome
        finally:
            for build in filter(None, (self._building, self._zip_build)):
                build.stop()

    def _notice_edits(self) -> None:
        if edited := {self.edits.get() for _ in range(self.edits.qsize())}:
            if self._building:
                self._building.stop()
            self._drafts.forget(edited)
            self._building, self._built, self._drafted, self._mistakes = None, False, {}, ""
            self._edition = self._edited_at = time.monotonic()

    def _tend_build(self) -> str | None:
        if self._built or time.monotonic() < self._edited_at + QUIET_SECONDS:
            return None
        self._building = self._building or self._start_build(self.folder, False)
        if (outcome := self._building.outcome()) is None:
            return None
        self._building, self._built, self._mistakes = None, not outcome, outcome
        if outcome:
            # Nothing will mend it but another edit.
            self._edited_at = float("inf")
        else:
            self._drop_drafts()
        return outcome

    def _drop_drafts(self) -> None:
        """A draft is wrong if an edit bore on a file that was not checked again."""
        built, pages = Files(self.folder), self._drafted.items()
        if any((file and file.read_bytes()) != built.read(name) for name, file in pages):
            self._drafts.forget_all()
            self._edition = time.monotonic()
        self._drafted, self._worker = {}, b""

    def read(self, name: str) -> bytes | None:
        if name == ZIP and self._pdfs:
            return self._zip()
        lang = name.partition("/")[0]
        if name == offline.WORKER:
            self._worker = self._worker or offline.live_worker(self.folder, self._promised())
            return self._worker
        if lang not in self._languages:
            return super().read(name)
        if "/handouts/" in name and self._pdfs and (made := self._handout_file(name, lang)):
            return made
        with self._lock:
            if name.endswith(".html") and not self._built and name not in self._drafted:
                self._draft(name, lang)
            if name in self._drafted:
                file = self._drafted[name]
                return file.read_bytes() if file else None
            # A draft's scripts and pictures, or the last good page.
            places = [Files(self.folder), Files(self._drafts.folder)]
            found = (it.read(name) for it in (places if self._built else reversed(places)))
            return next((data for data in found if data is not None), None)

    def _draft(self, name: str, lang: str) -> None:
        with self._showing_mistakes(lang):
            if self._drafts.make_page(name):
                self._drafted[name] = self._drafts.folder / name
            elif name not in self._drafts.book(lang).content.files("docs", "**/*.html"):
                self._drafted[name] = None

    def _handout_file(self, name: str, lang: str) -> bytes | None:
        with self._showing_mistakes(lang):
            with self._lock:
                book = self._drafts.book(lang)
            # A booklet takes seconds, and other requests must not wait for it.
            return self._drafts.handout_file(name, book)
        return None

    @contextlib.contextmanager
    def _showing_mistakes(self, lang: str) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self._mistakes = Words.load(lang).explain(error)
        except Exception as error:
            # The server must outlive whatever a half-made edit does to the engine.
            self._mistakes = Words.load(lang).say("publish.failed", cause=repr(error))

    def _promised(self) -> list[str]:
        with self._lock, contextlib.suppress(InputError):
            languages = self._languages if self._pdfs else ()
            return [name for lang in languages for name in handout_files(self._drafts.book(lang))]
        return []

    def _zip(self) -> bytes | None:
        with self._zipping:
            edition = self._edition
            if self._zipped != edition:
                self._zip_build = self._start_build(self._with_pdfs, True)
                self._zip_build.outcome(wait=True)
                self._zipped = edition
            return Files(self._with_pdfs).read(ZIP)

    def page(self, name: str) -> tuple[bytes, bool]:
        """With the script that reloads it, and the mistakes."""
        with self._lock:
            html, found = super().page(name)
            edition, mistakes = self._edition, self._mistakes
        live = (HOME / "docs/templates/live.html").read_text("utf-8")
        live = live.replace("{edition}", repr(edition)).replace("{mistakes}", escape(mistakes))
        start, end, rest = html.rpartition(b"</body>")
        return start + live.encode() + end + rest, found

    def news(self) -> dict[str, str]:
        return {"edition": repr(self._edition), "mistakes": self._mistakes}
