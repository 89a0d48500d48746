format: 1
title: the GPU is not passed into the container
why: >-
  ROCm in a container needs the host's /dev/kfd and /dev/dri. They were not passed in, or the engine runs in a virtual
  machine that lacks them, as Docker Desktop does.
owner: setup
component: container
parent: setup.no-gpu-detected
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/1798
  - https://github.com/ROCm/legacy-rocm-build/issues/1893
  - https://github.com/ROCm/legacy-rocm-build/issues/3144
  - https://github.com/ROCm/legacy-rocm-build/issues/2860
  - https://github.com/vllm-project/vllm/issues/7207
evidence: {}
