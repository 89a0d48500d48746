format: 1
title: the driver cannot pin any more host memory for the GPU
why: >-
  The driver limits how much host memory the GPU may map. A large memory-mapped model file or pinned buffer can reach
  that limit, and loading then stalls or fails.
owner: kernel
component: memory
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/6582
  - https://github.com/ROCm/legacy-rocm-build/issues/6501
  - https://github.com/ROCm/legacy-rocm-build/issues/5952
  - https://github.com/ROCm/legacy-rocm-build/issues/1483
  - https://github.com/ROCm/rocm-systems/pull/11670
evidence: {}
