format: 1
title: a kernel was launched with a size that the GPU does not allow
why: >-
  On AMD GPUs, blocks times threads must be below 2^32 in each dimension, which very large tensors exceed. A block
  larger than the kernel's launch bounds is refused too.
owner: application
component: hip
sources:
  - https://github.com/ROCm/rocm-systems/issues/2374
  - https://github.com/chapel-lang/chapel/issues/23934
  - https://github.com/pytorch/pytorch/pull/180310
  - https://github.com/pytorch/pytorch/issues/136291
  - https://github.com/ROCm/MIOpen/issues/3492
evidence: {}
