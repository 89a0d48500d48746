format: 1
title: the amdsmi Python package is missing or does not match your ROCm
why: >-
  vLLM and PyTorch find GPUs through amdsmi, a wrapper for libamd_smi. It has to be installed, and from the same
  release as that library.
owner: setup
component: amdsmi
sources:
  - https://github.com/vllm-project/vllm/issues/24576
  - https://github.com/vllm-project/vllm/pull/28680
  - https://github.com/vllm-project/vllm/pull/11602
  - https://github.com/vllm-project/vllm/pull/38434
  - https://github.com/ROCm/amdsmi/issues/98
evidence: {}
