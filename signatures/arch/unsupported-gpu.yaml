format: 1
title: this ROCm release or application does not support your GPU
why: >-
  Each release is built for a short list of GPUs. The runtime or the application turns the others away, or has no
  kernels for them.
owner: setup
component: arch
sources:
  - https://github.com/ROCm/clr/issues/269
  - https://github.com/ROCm/rocm-systems/issues/6883
  - https://github.com/ollama/ollama/issues/2453
  - https://github.com/ROCm/tensorflow-upstream/issues/1951
  - https://github.com/ROCm/hipamd/issues/76
evidence: {}
