format: 1
title: a GPU job ran past its time limit and the driver reset the GPU
why: >-
  The kernel allows each GPU job a few seconds. A stuck shader or engine, or one very long batch, overruns that. The
  process named in the log may be only a bystander.
owner: kernel
component: amdgpu
symptom: true
sources:
  - https://github.com/ggml-org/llama.cpp/issues/21724
  - https://github.com/pop-os/cosmic-comp/issues/2626
  - https://github.com/ROCm/legacy-rocm-build/issues/3166
  - https://github.com/ROCm/legacy-rocm-build/issues/6273
  - https://github.com/ROCm/ROCR-Runtime/issues/180
evidence: {}
