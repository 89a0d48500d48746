format: 1
title: a check inside a GPU kernel failed, often on an index out of range
why: >-
  A failed assertion stops the kernel, and the runtime reports it as a hardware exception, often without the
  assertion's text. The card is not at fault.
owner: application
component: hip
sources:
  - https://github.com/pytorch/pytorch/pull/173791
  - https://github.com/llnl/axom/issues/1705
  - https://github.com/mila-iqia/milabench/pull/397
  - https://github.com/ROCm/triton/issues/559
  - https://github.com/pytorch/pytorch/issues/20989
evidence: {}
