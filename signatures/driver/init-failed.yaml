format: 1
title: the amdgpu driver could not start the GPU
why: >-
  The driver brings up the chip's blocks one after another, and abandons the GPU when one fails. No compute device
  appears.
owner: kernel
component: amdgpu
parent: setup.no-gpu-detected
symptom: true
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/2747
  - https://github.com/ROCm/legacy-rocm-build/issues/1552
  - https://github.com/t2linux/T2-Ubuntu/issues/208
  - https://github.com/xCuri0/ReBarUEFI/issues/48
  - https://github.com/ROCm/amdgpu/issues/157
evidence: {}
