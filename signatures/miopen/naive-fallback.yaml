format: 1
title: MIOpen has only its slow reference kernel for this convolution
why: >-
  No optimised solver fits the shape on your GPU, so MIOpen runs a naive one, which can be a hundred times slower on
  every run.
owner: rocm
component: miopen
sources:
  - https://github.com/ROCm/MIOpen/issues/3310
  - https://github.com/pytorch/pytorch/issues/146998
  - https://github.com/ROCm/TheRock/issues/1229
  - https://github.com/ROCm/rocm-libraries/issues/2218
  - https://github.com/ROCm/rocm-libraries/issues/3559
evidence: {}
