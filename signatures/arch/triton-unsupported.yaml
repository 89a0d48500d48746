format: 1
title: this Triton cannot compile for your GPU
why: >-
  Triton, which torch.compile uses, builds kernels at run time and knows only some AMD families. A Triton with no
  working AMD backend treats the card as an NVIDIA one.
owner: setup
component: triton
sources:
  - https://github.com/Said-Akbar/triton-gcn5/issues/4
  - https://github.com/triton-lang/triton/issues/8992
  - https://github.com/vllm-project/vllm/pull/33811
  - https://github.com/ROCm/legacy-rocm-build/issues/3060
  - https://github.com/patientx/ComfyUI-Zluda/issues/210
evidence: {}
