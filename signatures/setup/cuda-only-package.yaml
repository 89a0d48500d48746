format: 1
title: one of the installed packages works only with NVIDIA GPUs
why: >-
  PyTorch for ROCm calls its device "cuda", so programs take their CUDA path. A package compiled for CUDA then looks
  for NVIDIA's driver or libraries.
owner: setup
component: setup
sources:
  - https://github.com/absadiki/subsai/issues/67
  - https://github.com/debpalash/VoiceStudio/issues/1529
  - https://github.com/WEIFENG2333/VideoCaptioner/issues/796
  - https://github.com/broncotc/bitsandbytes-rocm/issues/2
  - https://github.com/pytorch/pytorch/issues/139410
evidence: {}
