format: 1
title: amdgpu-dkms does not compile for your kernel
why: >-
  Each release of AMD's out-of-tree driver builds only for the kernels that it was written for. On another the build
  fails, and the package is left half installed.
owner: setup
component: amdgpu
sources:
  - https://github.com/ROCm/amdgpu/issues/192
  - https://github.com/ROCm/amdgpu/issues/115
  - https://github.com/ROCm/legacy-rocm-build/issues/3701
  - https://github.com/ROCm/legacy-rocm-build/issues/2155
  - https://github.com/ROCm/legacy-rocm-build/issues/1323
evidence: {}
