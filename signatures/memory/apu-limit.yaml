format: 1
title: the integrated GPU is allowed only part of your RAM
why: >-
  An APU has two pools, the BIOS's reserved VRAM and shared memory (GTT), by default half of the RAM. ROCm draws on
  one of them, not both, so a model can fail although RAM is free.
owner: setup
component: memory
parent: memory.out-of-memory
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/5444
  - https://github.com/ROCm/legacy-rocm-build/issues/5595
  - https://github.com/ROCm/TheRock/issues/1054
  - https://github.com/antirez/ds4/issues/475
  - https://github.com/lemonade-sdk/llamacpp-rocm/issues/28
evidence: {}
