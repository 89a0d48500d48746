format: 1
title: the GPU hung, and the runtime ended your program
why: >-
  The kernel driver reported a hang or a reset, upon which ROCm aborts every process on that GPU. The reason is in the
  kernel log.
owner: kernel
component: amdgpu
symptom: true
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/5259
  - https://github.com/ROCm/legacy-rocm-build/issues/6137
  - https://github.com/lamikr/rocm_sdk_builder/issues/141
  - https://github.com/ROCm/legacy-rocm-build/issues/4021
  - https://github.com/komikndr/raylight/issues/102
evidence: {}
