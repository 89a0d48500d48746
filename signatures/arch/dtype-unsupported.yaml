format: 1
title: your GPU or its libraries cannot compute in this number format
why: >-
  fp8 matrix multiplication needs gfx942 (the fnuz types), or gfx950 or gfx12 (the OCP types), and RDNA2 has no bf16
  instructions. Libraries narrow this further with lists of their own.
owner: setup
component: arch
sources:
  - https://github.com/vllm-project/vllm/issues/16394
  - https://github.com/vllm-project/vllm/pull/52985
  - https://github.com/ROCm/legacy-rocm-build/issues/6019
  - https://github.com/ROCm/TransformerEngine/issues/359
  - https://github.com/unslothai/unsloth/issues/5337
evidence: {}
