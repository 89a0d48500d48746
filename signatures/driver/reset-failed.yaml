format: 1
title: the GPU did not come back from a reset
why: >-
  After a hang, or on passing to or from a virtual machine, the driver resets the chip. One of its blocks failed to
  restart, so the GPU is unusable until the next boot.
owner: kernel
component: amdgpu
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/2804
  - https://github.com/ROCm/legacy-rocm-build/issues/3766
  - https://github.com/ROCm/legacy-rocm-build/issues/5379
  - https://github.com/ROCm/legacy-rocm-build/issues/616
  - https://github.com/gnif/vendor-reset/issues/5
evidence: {}
