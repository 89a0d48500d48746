format: 1
title: the GPU's PCIe slot does not pass atomic operations
why: >-
  ROCm needs PCIe atomics on the whole path from CPU to GPU. Without them the driver skips gfx8 cards, and on newer
  cards any kernel that can print or assert is refused.
owner: hardware
component: pcie
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/1214
  - https://github.com/ROCm/legacy-rocm-build/issues/827
  - https://github.com/ROCm/legacy-rocm-build/issues/2429
  - https://github.com/ROCm/legacy-rocm-build/issues/6520
  - https://github.com/ROCm/clr/issues/126
evidence: {}
