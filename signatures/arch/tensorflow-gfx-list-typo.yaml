format: 1
title: a typo in this tensorflow-rocm build makes it ignore your supported GPU
why: >-
  A comma is missing from its list of GPUs, which fuses gfx1030 and gfx1100 into one name that matches neither.
owner: rocm
component: tensorflow
parent: arch.unsupported-gpu
sources:
  - https://github.com/ROCm/tensorflow-upstream/issues/2410
  - https://github.com/ROCm/tensorflow-upstream/issues/2404
  - https://github.com/ROCm/tensorflow-upstream/issues/2488
  - https://github.com/ROCm/tensorflow-upstream/issues/2524
  - https://github.com/ROCm/tensorflow-upstream/pull/2290
evidence: {}
