"""Tells the user how a run is going, on standard error, and keeps count of what it skipped."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich import progress as bars
from rich.console import Console

from triagebot.render.quoting import one_line

_LOG_EVERY = 10.0


class Progress:
    def __init__(self, console: Console | None = None) -> None:
        self._console = console or Console(stderr=True)
        self.skipped: list[str] = []

    def say(self, text: str) -> None:
        self._console.out(one_line(text), highlight=False)

    def skip(self, where: str, reason: str) -> None:
        self.skipped.append(one_line(f"{where}: skipped: {reason}"))
        self.say(self.skipped[-1])

    @contextmanager
    def stage(self, name: str, total: int | None = None) -> Iterator[Callable[[int], None]]:
        """Give a function that counts work done. A terminal gets a bar, and a log a line now and then."""
        name, done, logged = one_line(name), 0, time.monotonic()
        columns = (
            bars.TextColumn("{task.description}", markup=False),
            bars.BarColumn(),
            bars.TextColumn("{task.completed:,}" + (f" of {total:,}" if total else "")),
            bars.TimeRemainingColumn() if total else bars.TimeElapsedColumn(),
        )
        live = self._console.is_interactive
        bar = bars.Progress(*columns, console=self._console, transient=True)
        task = bar.add_task(name, total=total)

        def advance(amount: int) -> None:
            nonlocal done, logged
            done += amount
            if live:
                bar.advance(task, amount)
            elif time.monotonic() - logged > _LOG_EVERY:
                logged = time.monotonic()
                self.say(f"{name}: {done:,}" + (f" of {total:,}" if total else " so far"))

        if live:
            bar.start()
        try:
            yield advance
        finally:
            if live:
                bar.stop()
        self.say(f"{name}: {done:,}")
