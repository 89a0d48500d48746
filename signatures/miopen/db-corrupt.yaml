format: 1
title: a MIOpen cache file is damaged
why: >-
  One of the files in which MIOpen saves tuning results and compiled kernels has records that it cannot read.
owner: setup
component: miopen
sources:
  - https://github.com/ROCm/MIOpen/issues/1878
  - https://github.com/ROCm/rocm-libraries/issues/3110
  - https://github.com/ROCm/MIOpen/issues/1006
  - https://github.com/ROCm/rocm-libraries/pull/12088
  - https://github.com/ROCm/MIOpen/issues/67
evidence: {}
