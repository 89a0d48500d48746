format: 1
title: a firmware file for your GPU is not installed
why: >-
  amdgpu loads several files from /lib/firmware/amdgpu as it starts. One is absent from there or from the initramfs,
  so the driver gives up on the GPU.
owner: setup
component: firmware
parent: driver.init-failed
sources:
  - https://github.com/kernelci/kernelci-core/pull/2238
  - https://github.com/geerlingguy/raspberry-pi-pcie-devices/issues/331
  - https://github.com/AMD-BC-250/documentation/issues/4
  - https://github.com/FreeBSDDesktop/kms-drm/issues/255
evidence: {}
