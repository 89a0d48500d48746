format: 1
title: the GPU is overheating or short of power
why: >-
  The firmware slows a hot GPU, and at the critical temperature the driver turns the machine off. A machine that cuts
  out under load with nothing in the log points to the power supply.
owner: hardware
component: amdgpu
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/385
  - https://github.com/ROCm/legacy-rocm-build/issues/1468
  - https://github.com/ValveSoftware/Proton/issues/8028
evidence: {}
