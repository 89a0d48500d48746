format: 1
title: MIOpen has no prebuilt kernels for your GPU, which only slows the first run
why: >-
  The database in the warning is optional and exists for few GPUs. Without it MIOpen compiles and tunes on first use,
  and saves the results for later runs.
owner: rocm
component: miopen
harmless: true
sources:
  - https://github.com/ROCm/MIOpen/issues/1606
  - https://github.com/ROCm/MIOpen/issues/1996
  - https://github.com/ROCm/MIOpen/issues/1930
  - https://github.com/ROCm/MIOpen/issues/1391
  - https://github.com/ssube/onnx-web/issues/293
evidence: {}
