format: 1
title: the GPU ran out of memory
why: >-
  An allocation did not fit in GPU memory. The job is too large for the card, another program holds part of it, or
  what is free is in pieces too small.
owner: setup
component: memory
sources:
  - https://github.com/Tongyi-MAI/Z-Image/issues/103
  - https://github.com/ggml-org/llama.cpp/issues/16725
  - https://github.com/ROCm/tensorflow-upstream/issues/82
  - https://github.com/keras-team/keras/issues/13889
  - https://github.com/Comfy-Org/ComfyUI/issues/10277
evidence: {}
