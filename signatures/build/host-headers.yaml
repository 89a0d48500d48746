format: 1
title: hipcc cannot find the C++ standard headers
why: >-
  ROCm's clang borrows the C++ headers of the newest GCC on the system, and the libstdc++ development package for that
  GCC is not installed.
owner: setup
component: build
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/4612
  - https://github.com/ROCm/legacy-rocm-build/issues/1843
  - https://github.com/ROCm/rocHPCG/issues/56
  - https://github.com/ROCm/hip/issues/3406
  - https://github.com/ROCm/HIP-Examples/issues/34
evidence: {}
