format: 1
title: MIOpen rejected a tensor size or argument
why: >-
  Either the call is invalid, as with a length of zero or channels that do not match the filter, or a large RNN
  overflowed a 32-bit count inside MIOpen.
owner: application
component: miopen
sources:
  - https://github.com/pytorch/pytorch/pull/191924
  - https://github.com/pytorch/pytorch/pull/191912
  - https://github.com/ROCm/rocm-libraries/issues/1599
  - https://github.com/ROCm/MIOpen/issues/2340
  - https://github.com/ROCm/MIOpen/issues/1982
evidence: {}
