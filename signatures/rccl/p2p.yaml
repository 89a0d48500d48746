format: 1
title: the GPUs cannot reach each other's memory over PCIe
why: >-
  RCCL has GPUs write straight to one another. IOMMU translation, ACS or a small BAR can block that, so the first
  collective hangs or fails.
owner: setup
component: rccl
sources:
  - https://github.com/ROCm/rccl/issues/1129
  - https://github.com/ROCm/vllm/issues/390
  - https://github.com/ROCm/rccl/issues/908
  - https://github.com/ROCm/rccl/issues/2188
  - https://github.com/ROCm/rocm-systems/pull/7916
evidence: {}
