format: 1
title: the BIOS left no address space for the GPU's memory
why: >-
  The card needs a large PCI memory window (BAR). The platform found no room for it, so the driver cannot map the
  card.
owner: setup
component: pcie
parent: driver.init-failed
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/2927
  - https://github.com/ROCm/legacy-rocm-build/issues/6281
  - https://github.com/ROCm/legacy-rocm-build/issues/6176
  - https://github.com/lamikr/rocm_sdk_builder/issues/180
  - https://github.com/xCuri0/ReBarUEFI/issues/48
evidence: {}
