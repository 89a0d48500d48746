format: 1
title: MIOpen has no working algorithm for this convolution
why: >-
  None of its solvers takes this shape, type and layout on your GPU, or those that do were switched off, lacked
  workspace or failed their trial run.
owner: rocm
component: miopen
sources:
  - https://github.com/ROCm/TheRock/issues/724
  - https://github.com/ROCm/TheRock/issues/749
  - https://github.com/ROCm/TheRock/issues/798
  - https://github.com/ROCm/TheRock/issues/1229
  - https://github.com/ROCm/rocm-libraries/issues/3559
evidence: {}
