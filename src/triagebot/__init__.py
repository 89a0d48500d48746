"""Names the root cause in a report of a failing AMD GPU. Only the names in `__all__` are public."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from triagebot.errors import InputError
    from triagebot.model.report import Report
    from triagebot.model.thread import Post, Thread
    from triagebot.pipeline import triage, triage_thread

__all__ = ["InputError", "Post", "Report", "Thread", "triage", "triage_thread"]

_HOMES = {"InputError": "errors", "Report": "model.report", "Post": "model.thread", "Thread": "model.thread"}


def __getattr__(name: str) -> Any:
    """Imported on first use, so that a command loads only what it needs."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"triagebot.{_HOMES.get(name, 'pipeline')}"), name)
