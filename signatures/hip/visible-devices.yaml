format: 1
title: the *_VISIBLE_DEVICES variables hide your GPU or conflict
why: >-
  ROCR_VISIBLE_DEVICES is applied first, and what is left is renumbered from 0 before HIP_VISIBLE_DEVICES or
  CUDA_VISIBLE_DEVICES applies. The same index in both can therefore select nothing.
owner: setup
component: hip
sources:
  - https://github.com/Parsl/parsl/issues/3858
  - https://github.com/mcmonkeyprojects/SwarmUI/issues/566
  - https://github.com/lumi-ai-factory/laifs-container-recipes/issues/6
  - https://github.com/lumi-ai-factory/laifs-container-recipes/issues/13
  - https://github.com/ROCm/ROCR-Runtime/issues/155
evidence: {}
