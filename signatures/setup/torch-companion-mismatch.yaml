format: 1
title: torchvision or torchaudio does not match the installed torch
why: >-
  Their compiled parts work with just the torch build that they were made for. One of them is from another version,
  another nightly or a CUDA build.
owner: setup
component: pytorch
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/5897
  - https://github.com/ROCm/legacy-rocm-build/issues/5899
  - https://github.com/ROCm/TheRock/issues/3134
  - https://github.com/ROCm/TheRock/issues/5374
  - https://github.com/ROCm/pytorch/issues/3109
evidence: {}
