format: 1
title: a matrix routine in hipBLAS or rocBLAS failed
why: >-
  The status alone does not say why. It can be a bad size, too little workspace, a kernel that does not load, or an
  error left by an earlier call.
owner: rocm
component: rocblas
symptom: true
sources:
  - https://github.com/ROCm/TheRock/issues/1708
  - https://github.com/ggml-org/llama.cpp/issues/10234
  - https://github.com/ggml-org/llama.cpp/issues/15244
  - https://github.com/ROCm/rocBLAS/issues/1514
  - https://github.com/ROCm/AMDMIGraphX/issues/2771
evidence: {}
