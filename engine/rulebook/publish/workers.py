"""A pool of processes that start afresh on every system, and that never outlive the build."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager

from rulebook.errors import InputError


@contextmanager
def workers(jobs: int) -> Iterator[ProcessPoolExecutor]:
    count, spawn = min(jobs, os.cpu_count() or 1), multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(count, spawn, initializer=_start) as pool:
        try:
            yield pool
        except BrokenExecutor:
            raise InputError("publish.killed") from None
        except BaseException:
            # Or the pool would wait for its jobs to end.
            for worker in multiprocessing.active_children():
                worker.terminate()
            raise


def _start() -> None:
    # Ctrl+C is the parent's to report.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    # Typst works beside the pages, where more threads of its own would only take memory.
    os.environ.setdefault("RAYON_NUM_THREADS", "1")
    # Nearly all that a job makes lives until its end, so looking for garbage only costs time.
    gc.disable()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
