"""Clear-cut reports for the real pipeline."""

from tests.shared import ROOT
from triagebot.classify.cases import read_cases

_NAME = "miopen.batchnorm-inline-asm/rocm-libraries-2169.md"

CLEAR = next(case for case in read_cases(ROOT / "corpus") if case.name == _NAME)
UNRELATED = "The button in the settings dialog has the wrong colour."

OWN_ERROR = "AcmeRenderer: shader pool exhausted on the Radeon RX 7900 XTX (gfx1100), ROCm 6.4.1"
OWN_SIGNATURE = """\
format: 1
title: The shader pool is too small
why: The pool has a fixed size.
owner: application
evidence:
  decisive:
    - log: shader pool exhausted
sources: [https://example.org/pool]
"""
