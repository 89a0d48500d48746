format: 1
title: the driver cannot pause or resume the program's GPU queues
why: >-
  The driver stops compute queues while host memory that they use is moved or swapped. Either it keeps trying to
  restart them, which stalls the program, or the GPU does not let go and is reset.
owner: kernel
component: amdgpu
sources:
  - https://github.com/ROCm/TheRock/issues/7956
  - https://github.com/ROCm/legacy-rocm-build/issues/5952
  - https://github.com/ROCm/legacy-rocm-build/issues/1584
  - https://github.com/ROCm/legacy-rocm-build/issues/1744
  - https://github.com/ROCm/legacy-rocm-build/issues/484
evidence: {}
