format: 1
title: the ROCm build lacks an operator that the program calls
why: >-
  Some operators exist only in CUDA builds, or are compiled for a few AMD targets only. ROCm builds also call the
  device "cuda", so the program takes a path that is not there.
owner: application
component: pytorch
sources:
  - https://github.com/pytorch/pytorch/blob/main/docs/source/notes/hip.rst
evidence: {}
