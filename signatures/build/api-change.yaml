format: 1
title: the source was written for another major version of ROCm
why: >-
  ROCm 6 and ROCm 7 each renamed or removed types, fields and macros, so code for one side of such a change does not
  compile on the other.
owner: application
component: build
sources:
  - https://github.com/cupy/cupy/pull/8319
  - https://github.com/eth-cscs/spla/issues/32
  - https://github.com/ROCm/aws-ofi-rccl/issues/10
  - https://github.com/lattice/quda/issues/1432
  - https://github.com/apache/tvm/issues/18708
evidence: {}
