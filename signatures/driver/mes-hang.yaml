format: 1
title: the GPU's scheduler firmware (MES) stopped answering
why: >-
  From RDNA3 on, the MES firmware starts and stops compute queues. When it does not reply, the driver has to reset the
  GPU, which ends every program on it.
owner: kernel
component: amdgpu
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/5590
  - https://github.com/ROCm/legacy-rocm-build/issues/5724
  - https://github.com/ROCm/legacy-rocm-build/issues/5991
  - https://github.com/ROCm/legacy-rocm-build/issues/3265
  - https://github.com/ROCm/legacy-rocm-build/issues/2196
evidence: {}
