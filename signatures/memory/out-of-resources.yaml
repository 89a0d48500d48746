format: 1
title: the ROCm runtime could not get a resource that it needs
why: >-
  The runtime gives this one status whenever it cannot create a queue, a signal or scratch memory. The card may be
  full, but need not be.
owner: rocm
component: hip
symptom: true
sources:
  - https://github.com/cms-sw/cmssw/issues/46624
  - https://github.com/tinygrad/tinygrad/issues/3608
  - https://github.com/ROCm/legacy-rocm-build/issues/1088
  - https://github.com/ROCm/ROCmValidationSuite/issues/128
  - https://github.com/ROCm/rocm-systems/pull/1310
evidence: {}
