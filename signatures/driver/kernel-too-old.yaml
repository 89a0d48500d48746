format: 1
title: your kernel's amdgpu driver is older than your GPU
why: >-
  The driver does not know this chip, so it gives up at once or offers no compute device.
owner: setup
component: amdgpu
parent: driver.init-failed
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/5102
  - https://github.com/ROCm/legacy-rocm-build/issues/4992
  - https://github.com/ROCm/legacy-rocm-build/issues/1318
  - https://github.com/ROCm/legacy-rocm-build/issues/259
  - https://github.com/ROCm/legacy-rocm-build/issues/3897
evidence: {}
