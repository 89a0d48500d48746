format: 1
title: this Windows build of PyTorch for ROCm has no torch.distributed
why: >-
  Windows has no RCCL, and these wheels were built without Gloo too. Libraries that take torch.distributed for granted
  then fail, even on one GPU.
owner: rocm
component: rccl
sources:
  - https://github.com/ROCm/TheRock/issues/1179
  - https://github.com/ROCm/TheRock/issues/4102
  - https://github.com/ROCm/TheRock/issues/2008
  - https://github.com/ROCm/TheRock/issues/3284
  - https://github.com/ROCm/TheRock/pull/5694
evidence: {}
