format: 1
title: ROCm finds no GPU
why: >-
  The HIP runtime loaded and counted no devices. Permissions, a container, the driver and a stray variable all end in
  this same message.
owner: setup
component: setup
symptom: true
sources:
  - https://github.com/ggml-org/llama.cpp/issues/20142
  - https://github.com/NixOS/nixpkgs/issues/303586
  - https://github.com/ROCm/hip/issues/3799
  - https://github.com/pytorch/pytorch/issues/132987
  - https://github.com/ROCm/vllm/pull/893
evidence: {}
