format: 1
title: MIOpen cannot compile its BatchNorm kernel for your GPU
why: >-
  The kernel uses row_bcast assembly, which GPUs from gfx10 on do not have. MIOpen avoids it for a list of GPU
  families, and in this build the list lacks yours.
owner: rocm
component: miopen
parent: miopen.kernel-compile
sources:
  - https://github.com/ROCm/MIOpen/issues/3943
  - https://github.com/ROCm/rocm-libraries/issues/2169
  - https://github.com/ROCm/MIOpen/pull/3796
  - https://github.com/ROCm/MIOpen/issues/485
  - https://github.com/ROCm/MIOpen/issues/1528
evidence: {}
