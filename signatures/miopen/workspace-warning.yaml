format: 1
title: MIOpen skipped a solver for lack of workspace, which is harmless
why: >-
  One solver wanted more scratch memory than it was offered, so MIOpen used another. Results are correct, though they
  may come more slowly. The GPU is not out of memory.
owner: rocm
component: miopen
harmless: true
sources:
  - https://github.com/ROCm/MIOpen/issues/2981
  - https://github.com/ROCm/rocm-libraries/issues/4071
  - https://github.com/ROCm/rocm-libraries/pull/4100
  - https://github.com/ROCm/rocm-libraries/pull/6507
  - https://github.com/patientx/ComfyUI-Zluda/issues/125
evidence: {}
