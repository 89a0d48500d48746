format: 1
title: ROCm is not set up for WSL, or does not match the Windows driver
why: >-
  WSL offers the GPU as /dev/dxg, not /dev/kfd. That takes a WSL-specific runtime, a matching Adrenalin driver and a
  supported card, and PyTorch wheels bundle the runtime for native Linux.
owner: setup
component: wsl
parent: setup.no-gpu-detected
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/5106
  - https://github.com/ROCm/legacy-rocm-build/issues/4435
  - https://github.com/ROCm/legacy-rocm-build/issues/6323
  - https://github.com/ROCm/legacy-rocm-build/issues/5866
  - https://github.com/ROCm/legacy-rocm-build/issues/5461
evidence: {}
