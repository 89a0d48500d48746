format: 1
title: the container's /dev/shm is too small
why: >-
  RCCL and data loader workers exchange data through /dev/shm, which Docker limits to 64 MB by default. Once it is
  full, they fail or die of a bus error.
owner: setup
component: container
sources:
  - https://github.com/pytorch/helion/pull/2971
  - https://github.com/ROCm/rocm-systems/pull/3700
  - https://github.com/ROCm/apex/issues/65
  - https://github.com/NVIDIA/nccl/issues/525
  - https://github.com/NVIDIA/nccl/issues/2190
evidence: {}
