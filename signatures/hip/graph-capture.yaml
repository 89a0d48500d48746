format: 1
title: the program made a forbidden call while recording a HIP graph
why: >-
  Waiting on or querying the GPU during stream capture spoils the capture. ROCm checks this strictly from 7.0, so code
  that used to pass can fail.
owner: application
component: hip
sources:
  - https://github.com/ROCm/hip/issues/3876
  - https://github.com/ROCm/rccl/issues/2022
  - https://github.com/vllm-project/vllm/issues/41622
  - https://github.com/ROCm/hip/pull/3821
  - https://github.com/ROCm/legacy-rocm-build/issues/5337
evidence: {}
