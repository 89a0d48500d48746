format: 1
title: the process forked after it had started using the GPU
why: >-
  A forked child cannot use its parent's GPU state. On ROCm a mere torch.cuda.is_available() during an import creates
  that state.
owner: application
component: hip
sources:
  - https://github.com/vllm-project/vllm/pull/30272
  - https://github.com/vllm-project/vllm/pull/46741
  - https://github.com/vllm-project/vllm/pull/29123
  - https://github.com/vllm-project/vllm/issues/7151
evidence: {}
