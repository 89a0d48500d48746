format: 1
title: the GPU's power management firmware (SMU) stopped answering
why: >-
  All changes of clock and power state go through the SMU. After one command hangs the later ones fail too, and job
  timeouts follow.
owner: kernel
component: amdgpu
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/2196
  - https://github.com/ROCm/legacy-rocm-build/issues/4268
  - https://github.com/CachyOS/linux-cachyos/issues/1002
  - https://github.com/QubesOS/qubes-issues/issues/6647
  - https://github.com/ROCm/amdgpu/issues/196
evidence: {}
