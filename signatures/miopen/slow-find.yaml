format: 1
title: MIOpen is searching for kernels, which makes the first run at each size slow
why: >-
  For each new shape MIOpen compiles and times its candidate kernels, which can take minutes. Work whose sizes keep
  changing pays that cost every time.
owner: rocm
component: miopen
sources:
  - https://github.com/ROCm/TheRock/issues/2591
  - https://github.com/unslothai/unsloth/issues/11636
  - https://github.com/remsky/Kokoro-FastAPI/pull/518
  - https://github.com/ROCm/rocm-libraries/issues/3509
  - https://github.com/ROCm/legacy-rocm-build/issues/6008
evidence: {}
