"""Where batches run: in this process, on all its cores, or on a Dask cluster. Each is an `Executor`."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass

from triagebot.errors import InputError

_KEPT = "what is done is stored, so run again to carry on"


@dataclass(frozen=True, slots=True)
class Workers:
    """`slots` says how many batches can run at once. On a cluster that changes."""

    executor: Executor
    slots: Callable[[], int]


def _serve_parent() -> None:
    """Ctrl-C is the parent's to handle, and a worker must not outlive a parent that was killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow, daemon=True).start()


def all_cores() -> int:
    """Within a container's quota, and within the most that Windows can wait for."""
    from joblib import cpu_count

    return min(int(cpu_count()), 61 if os.name == "nt" else 1024)


@contextmanager
def local_workers(jobs: int) -> Iterator[Workers]:
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _serve_parent)
    try:
        yield Workers(pool, lambda: jobs)
    except BrokenExecutor:
        raise InputError(f"a worker process died, perhaps for lack of memory; {_KEPT}") from None
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def dask_workers(address: str, say: Callable[[str], None]) -> Iterator[Workers]:
    """The scheduler gives a lost worker's batches to the others."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise InputError("--scheduler needs Dask: install triagebot with its extra 'dask'") from None
    try:
        client = Client(address, timeout=10, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise InputError(f"{address}: no Dask scheduler answers there ({error})") from None

    def slots() -> int:
        return sum(client.nthreads().values())  # type: ignore[no-untyped-call]

    with client:
        try:
            if not slots():
                say(f"{address} has no workers yet; waiting for one")
            yield Workers(client.get_executor(pure=False), slots)  # type: ignore[no-untyped-call]
        except (KilledWorker, CancelledError, OSError) as error:
            raise InputError(f"{address}: the cluster failed ({type(error).__name__}: {error}); {_KEPT}") from None
