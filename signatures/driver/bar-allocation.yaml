format: 1
title: the BIOS left no address space for the GPU's memory
why: >-
  The card needs a large PCI memory window (BAR). The platform found no room for it, so the driver cannot map the
  card.
owner: setup
component: pcie
parent: driver.init-failed
scope: MI50, MI60 and MI100 in desktop boards, Thunderbolt enclosures and single-board computers.
probes: [kernel-log]
fixes:
  - id: above-4g
    text: >-
      In the BIOS, turn on Above 4G Decoding and Resizable BAR, and turn off CSM. Some boards need a BIOS update to
      offer these.
    tried: {says: ["{enabled|turned on}~above 4g", "above 4g~{is|already} {enabled|on}"]}
    risk: A system installed for legacy boot does not start without CSM.
    check: The kernel log has "Initialized amdgpu" for this card.
    source: https://github.com/ROCm/legacy-rocm-build/issues/2927
avoid:
  - Adding RAM because of error -12. What ran out is PCI address space.
  - Trying other ROCm versions.
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/2927
  - https://github.com/ROCm/legacy-rocm-build/issues/6281
  - https://github.com/ROCm/legacy-rocm-build/issues/6176
  - https://github.com/lamikr/rocm_sdk_builder/issues/180
  - https://github.com/xCuri0/ReBarUEFI/issues/48
evidence: {}
