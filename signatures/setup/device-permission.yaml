format: 1
title: your account is not allowed to open the GPU
why: >-
  ROCm needs write access to /dev/kfd and /dev/dri/renderD*, which belong to the render or video group. The account
  that runs the program is not in it.
owner: setup
component: setup
parent: setup.no-gpu-detected
sources:
  - https://github.com/ROCm/ROCm-docker/issues/116
  - https://github.com/ollama/ollama/pull/6736
  - https://github.com/ollama/ollama/issues/7723
  - https://github.com/ROCm/rocminfo/issues/34
  - https://github.com/ROCm/rocminfo/issues/41
evidence: {}
