format: 1
title: the integrated GPU is being used instead of, or beside, your graphics card
why: >-
  ROCm lists the graphics in a Ryzen CPU as a device, often the first. Most builds have no code for it, and some fail
  as soon as it is visible.
owner: setup
component: arch
sources:
  - https://github.com/ROCm/TheRock/issues/3392
  - https://github.com/ROCm/TheRock/issues/5543
  - https://github.com/ROCm/legacy-rocm-build/issues/3401
  - https://github.com/LostRuins/koboldcpp/issues/676
  - https://github.com/ggml-org/llama.cpp/issues/22013
evidence: {}
