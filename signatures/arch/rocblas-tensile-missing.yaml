format: 1
title: this rocBLAS has no matrix kernels for your GPU
why: >-
  rocBLAS reads its kernels from one set of files per gfx target. This copy has no set for yours, so it falls back to
  a generic TensileLibrary.dat that is not shipped either.
owner: setup
component: rocblas
parent: arch.missing-code-object
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/4625
  - https://github.com/ROCm/legacy-rocm-build/issues/2719
  - https://github.com/ROCm/legacy-rocm-build/issues/2914
  - https://github.com/ROCm/Tensile/issues/1936
  - https://github.com/githubcto/FramePack-ZLUDA/issues/4
evidence: {}
