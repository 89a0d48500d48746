"""A probe: a read-only diagnostic, and what each of its outcomes means."""

from triagebot.catalog.condition import Condition, Names
from triagebot.model.base import Strict


class ProbeOutcome(Strict):
    """Counts as evidence whenever a report shows it, asked for or not."""

    when: Condition
    example: str
    """Real output that `when` matches."""
    proves: Names = ()
    """Causes that this settles, provided that they have other evidence."""
    supports: Names = ()
    """Causes that this makes likelier, provided that they have other evidence."""
    weakens: Names = ()
    rules_out: Names = ()


class Probe(Strict):
    why: str
    outcomes: tuple[ProbeOutcome, ...] = ()
