format: 1
title: the IOMMU setting keeps the GPU from reaching memory
why: >-
  When the IOMMU translates addresses it refuses GPU accesses that it has no mapping for, typically between two GPUs.
  APUs up to Raven have the opposite need, and do no compute with it off.
owner: setup
component: amdgpu
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/597
  - https://github.com/ROCm/legacy-rocm-build/issues/686
  - https://github.com/ROCm/legacy-rocm-build/issues/2198
  - https://github.com/ROCm/legacy-rocm-build/issues/5225
  - https://github.com/ROCm/amdgpu/issues/25
evidence: {}
