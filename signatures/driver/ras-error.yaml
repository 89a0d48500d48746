format: 1
title: the GPU reported an uncorrectable hardware error
why: >-
  Data-centre GPUs check their own memory and links. On an error that cannot be corrected the driver resets the GPU,
  and all jobs on it are lost.
owner: hardware
component: amdgpu
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/1886
  - https://github.com/ROCm/legacy-rocm-build/issues/1386
  - https://github.com/ROCm/legacy-rocm-build/issues/4021
  - https://github.com/ROCm/legacy-rocm-build/issues/1552
  - https://github.com/ROCm/legacy-rocm-build/issues/3766
evidence: {}
