format: 1
title: the file with GPU names (amdgpu.ids) is missing, which is harmless
why: >-
  libdrm uses the file only to look up the card's product name. Without it the card gets a generic name and works as
  usual.
owner: rocm
component: setup
harmless: true
sources:
  - https://github.com/ROCm/pytorch/issues/984
  - https://github.com/pytorch/pytorch/issues/144203
  - https://github.com/pytorch/pytorch/pull/147791
  - https://github.com/ROCm/TheRock/issues/147
  - https://github.com/ROCm/TheRock/issues/4693
evidence: {}
