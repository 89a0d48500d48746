format: 1
title: this build has no code for your GPU
why: >-
  HIP programs carry machine code for a fixed list of gfx targets, and yours is not on it. The GPU is still detected,
  so the failure comes only when the first kernel is loaded.
owner: setup
component: arch
sources:
  - https://github.com/pytorch/pytorch/issues/164346
  - https://github.com/pytorch/pytorch/issues/73534
  - https://github.com/ROCm/legacy-rocm-build/issues/2061
  - https://github.com/ggml-org/llama.cpp/issues/15106
  - https://github.com/ROCm/flash-attention/issues/120
evidence: {}
