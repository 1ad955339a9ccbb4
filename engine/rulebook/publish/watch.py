"""Notices edits to the content."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from watchdog.events import FileSystemEvent, FileSystemEventHandler
from watchdog.observers.polling import PollingObserverVFS

from rulebook import edition, house_rules

LOOK_SECONDS = 0.2


@contextmanager
def watching(
    roots: Iterable[Path], files: Iterable[Path], edited: Callable[[Path], None]
) -> Iterator[None]:
    """`edited` is given the absolute path of each file that is changed, made or removed.

    `files` are others that matter, such as one named on the command line.
    """
    names = ("docs", "diagrams", "mkdocs.yml", house_rules.FILE_NAME, edition.FILE_NAME)
    parts = (root / it for root in roots for it in names)
    places = [it.absolute() for it in (*parts, *files)]
    starts = tuple(f"{place}{os.sep}" for place in places)

    def listed(folder: str | None) -> Iterator[os.DirEntry[str]]:
        """Not an editor's scratch files, nor whatever else lies beside the content."""
        found = (it for it in os.scandir(folder) if f"{it.path}{os.sep}".startswith(starts))
        return (it for it in found if not it.name.startswith(".") and not it.name.endswith("~"))

    class Handler(FileSystemEventHandler):
        def on_any_event(self, event: FileSystemEvent) -> None:
            if not event.is_directory:
                for path in filter(None, (event.src_path, event.dest_path)):
                    edited(Path(os.fsdecode(path)))

    # Polling works alike on every system, and on shared drives.
    observer = PollingObserverVFS(os.stat, listed, polling_interval=LOOK_SECONDS)
    for folder in {place.parent for place in places if place.parent.is_dir()}:
        observer.schedule(Handler(), str(folder), recursive=True)
    observer.start()
    try:
        yield
    finally:
        observer.stop()
