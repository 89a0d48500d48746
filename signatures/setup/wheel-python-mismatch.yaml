format: 1
title: there is no such ROCm wheel for your Python version or operating system
why: >-
  A wheel fits one Python version (cp312 means 3.12) and one platform, and ROCm wheels are published for only a few.
owner: setup
component: setup
sources:
  - https://github.com/evshiron/rocm_lab/issues/6
  - https://github.com/amd/playbooks/issues/315
  - https://github.com/ROCm/TheRock/issues/808
  - https://github.com/pytorch/pytorch/issues/184430
  - https://github.com/Nerogar/OneTrainer/issues/1381
evidence: {}
