format: 1
title: the program asked for a GPU number that it cannot see
why: >-
  Visible GPUs are numbered from 0 in each process. The index used is out of that range, typically a rank in a worker
  that its launcher has limited to one GPU.
owner: application
component: hip
sources:
  - https://github.com/vllm-project/vllm/issues/12572
  - https://github.com/vllm-project/vllm/issues/4131
  - https://github.com/ray-project/ray/issues/49260
  - https://github.com/gpustack/gpustack/issues/4380
  - https://github.com/ROCm/legacy-rocm-build/issues/1911
evidence: {}
