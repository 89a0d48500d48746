format: 1
title: MI200's matrix units flush tiny half-precision values to zero
why: >-
  On gfx90a, fp16 and bf16 matrix instructions treat subnormal numbers as zero. The libraries' workaround for the
  backward pass keeps the range but loses about three bits of precision.
owner: hardware
component: numerics
sources:
  - https://github.com/ROCm/rocm-libraries/issues/11938
  - https://github.com/ROCm/rocm-libraries/issues/12322
  - https://github.com/ROCm/Tensile/issues/1583
  - https://github.com/ROCm/composable_kernel/issues/671
  - https://github.com/ROCm/MIOpen/issues/1932
evidence: {}
