format: 1
title: a Triton kernel needs more shared memory than your GPU has
why: >-
  Most AMD GPUs give a workgroup 64 KiB of on-chip shared memory (LDS). Block sizes and pipeline stages that were
  tuned on NVIDIA cards often ask for more. Free VRAM makes no difference.
owner: application
component: triton
sources:
  - https://github.com/triton-lang/triton/blob/main/python/triton/runtime/errors.py
evidence: {}
