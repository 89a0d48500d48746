format: 1
title: ROCm's development headers are missing
why: >-
  Only the runtime packages are installed, or the compiler is not given ROCm's include folder. PyTorch extensions need
  the headers of hipSPARSE and other libraries even when they never call them.
owner: setup
component: build
sources:
  - https://github.com/turboderp/exllama/issues/131
  - https://github.com/agrocylo/bitsandbytes-rocm/issues/4
  - https://github.com/ggml-org/llama.cpp/issues/9815
  - https://github.com/ggml-org/llama.cpp/issues/10236
  - https://github.com/ROCm/pytorch/issues/306
evidence: {}
