format: 1
title: a collective operation never finished
why: >-
  All ranks must take part in each collective. One crashed, fell behind or made a different call, or the link between
  them is stuck, and the others waited until the watchdog ended the job.
owner: application
component: rccl
symptom: true
sources:
  - https://github.com/mosaicml/llm-foundry/issues/677
  - https://github.com/deepspeedai/DeepSpeed/issues/6725
  - https://github.com/ROCm/rocm-systems/issues/5480
  - https://github.com/vllm-project/vllm/issues/40980
  - https://github.com/pytorch/pytorch/issues/97191
evidence: {}
