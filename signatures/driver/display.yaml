format: 1
title: the GPU's display engine froze
why: >-
  The display controller or its firmware did not finish showing a frame, often while the panel was refreshing itself
  (PSR). This has nothing to do with ROCm, and the machine may still be running.
owner: kernel
component: display
sources:
  - https://github.com/pop-os/cosmic-comp/issues/1360
  - https://github.com/NixOS/nixos-hardware/pull/1236
  - https://github.com/omacom/omarchy/issues/6637
  - https://github.com/FrameworkComputer/SoftwareFirmwareIssueTracker/issues/162
  - https://github.com/ROCm/amdgpu/issues/22
evidence: {}
