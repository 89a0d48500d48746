format: 1
title: a known Strix Halo freeze at the end of a script that uses torch.compile
why: >-
  The compiled model runs, and the whole machine hangs as the process ends. The mechanism is not known; it went away
  with a newer kernel, driver and firmware.
owner: kernel
component: amdgpu
sources:
  - https://github.com/ROCm/TheRock/issues/1937
  - https://github.com/ROCm/legacy-rocm-build/issues/5572
  - https://github.com/ROCm/legacy-rocm-build/issues/6522
evidence: {}
