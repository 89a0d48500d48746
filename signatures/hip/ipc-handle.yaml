format: 1
title: GPU memory cannot be shared between processes
why: >-
  Jobs with a process per GPU exchange IPC handles. ROCm has a legacy way and a dma-buf way to make them, and the one
  in use does not work with this driver.
owner: setup
component: hip
sources:
  - https://github.com/ROCm/rocm-systems/issues/2209
  - https://github.com/ROCm/rccl-tests/issues/162
  - https://github.com/ROCm/rocm-systems/pull/7864
  - https://github.com/ROCm/vllm/issues/390
  - https://github.com/ROCm/rocm-systems/issues/8178
evidence: {}
