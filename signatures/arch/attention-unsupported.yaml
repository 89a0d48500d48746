format: 1
title: this build has no flash or memory-efficient attention for your GPU
why: >-
  Fused attention kernels are built for some gfx targets only, and on others are off until you opt in. PyTorch then
  takes the slower math path, or fails if the program has ruled that out.
owner: setup
component: attention
sources:
  - https://github.com/ROCm/TheRock/issues/1908
  - https://github.com/ROCm/TheRock/issues/1364
  - https://github.com/kijai/ComfyUI-segment-anything-2/issues/40
  - https://github.com/unslothai/unsloth/pull/8821
  - https://github.com/pytorch/pytorch/issues/112997
evidence: {}
