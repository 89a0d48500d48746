format: 1
title: the GPU does not wake from sleep or power saving
why: >-
  When the system sleeps, or an idle card is powered down, the driver must save the GPU's state and restore it later.
  That failed, which leaves a black screen or a missing GPU.
owner: kernel
component: amdgpu
sources:
  - https://github.com/ROCm/amdgpu/issues/183
  - https://github.com/ROCm/TheRock/issues/8232
  - https://github.com/NixOS/nixpkgs/issues/223690
  - https://github.com/CachyOS/linux-cachyos/issues/916
  - https://nyanpasu64.gitlab.io/blog/amdgpu-sleep-wake-hang
evidence: {}
