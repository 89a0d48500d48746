format: 1
title: the GPU accessed memory that is not mapped for it
why: >-
  The GPU used an invalid address. The fault can lie in a GPU kernel, the driver, the firmware or a setting, and the
  message does not tell which.
owner: rocm
component: memory
symptom: true
sources:
  - https://github.com/ROCm/amdgpu/issues/204
  - https://github.com/ROCm/amdgpu/issues/213
  - https://github.com/ROCm/legacy-rocm-build/issues/6182
  - https://github.com/ROCm/legacy-rocm-build/issues/5051
  - https://github.com/ROCm/legacy-rocm-build/issues/5742
evidence: {}
