format: 1
title: hipBLASLt turns small fp16 gradients into zero on MI200
why: >-
  The matrix units of gfx90a flush subnormal fp16 values. PyTorch guards the backward pass against that through
  rocBLAS, but since 2.7 it prefers hipBLASLt, where the guard is not applied.
owner: rocm
component: hipblaslt
parent: numerics.mi200-denormal
sources:
  - https://github.com/pytorch/pytorch/issues/182952
  - https://github.com/pytorch/pytorch/pull/183766
  - https://github.com/ecmwf/anemoi-core/issues/560
  - https://github.com/ecmwf/anemoi-core/issues/1041
  - https://github.com/ecmwf/anemoi-core/pull/1042
evidence: {}
