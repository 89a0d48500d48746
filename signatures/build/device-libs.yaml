format: 1
title: the compiler cannot find ROCm's device libraries
why: >-
  Clang links the bitcode in amdgcn/bitcode into all GPU code. Those files are not installed, are outside the folders
  that it searches, or are too old for the target.
owner: setup
component: build
sources:
  - https://github.com/ROCm/rocBLAS/issues/1280
  - https://github.com/ROCm/legacy-rocm-build/issues/5773
  - https://github.com/ROCm/ROCm-Device-Libs/issues/81
  - https://github.com/ROCm/ROCR-Runtime/issues/110
  - https://github.com/ROCm/hip/issues/2086
evidence: {}
