"""The tables that advice needs. Each field of `AdviceTables` is one file in signatures/tables/."""

from triagebot.model.base import Strict


class AdviceTables(Strict):
    """The field `x` is the file `signatures/tables/x.yaml`."""
