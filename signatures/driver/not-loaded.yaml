format: 1
title: the amdgpu kernel module is not loaded
why: >-
  Without the module there is no /dev/kfd for ROCm to open. It may be blacklisted, refused by Secure Boot, short of
  another module, or not built for this kernel.
owner: setup
component: amdgpu
parent: setup.no-gpu-detected
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/4098
  - https://github.com/ROCm/legacy-rocm-build/issues/4328
  - https://github.com/ROCm/legacy-rocm-build/issues/1850
  - https://github.com/ROCm/legacy-rocm-build/issues/1794
  - https://github.com/ROCm/legacy-rocm-build/issues/1626
evidence: {}
