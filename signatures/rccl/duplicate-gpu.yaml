format: 1
title: two ranks were given the same GPU
why: >-
  RCCL needs a GPU for each rank. There are more ranks than GPUs, or the program or its launcher selects the same
  device for several.
owner: setup
component: rccl
sources:
  - https://github.com/verl-project/verl/issues/1575
  - https://github.com/NVIDIA/nccl/issues/418
  - https://github.com/NVIDIA/nccl/issues/1241
  - https://github.com/llnl/mpibind/issues/45
  - https://github.com/vllm-project/vllm/pull/33941
evidence: {}
