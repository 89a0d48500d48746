"""From ranked causes to next steps, fixes and labels."""

from triagebot.advice.assembly import Advice, advise

__all__ = ["Advice", "advise"]
