format: 1
title: hipBLASLt has no kernels for your GPU
why: >-
  hipBLASLt supports fewer GPUs than rocBLAS does. A matrix multiplication was sent to it although it lacks your
  target, or cannot find its kernel files.
owner: setup
component: hipblaslt
parent: arch.missing-code-object
sources:
  - https://github.com/pytorch/pytorch/issues/138067
  - https://github.com/ROCm/hipBLASLt/issues/1243
  - https://github.com/ROCm/pytorch/pull/1855
  - https://github.com/ROCm/TheRock/issues/6175
  - https://github.com/lemonade-sdk/llamacpp-rocm/issues/10
evidence: {}
