format: 1
title: MIOpen could not compile a kernel at run time
why: >-
  MIOpen builds each kernel when it is first needed. The compiler failed, for example by rejecting the GPU target or
  clashing with the system's C++ headers.
owner: rocm
component: miopen
sources:
  - https://github.com/ROCm/MIOpen/issues/1204
  - https://github.com/ROCm/MIOpen/issues/3862
  - https://github.com/ROCm/MIOpen/issues/1764
  - https://github.com/ROCm/TheRock/issues/1113
  - https://github.com/ROCm/rocm-libraries/issues/6862
evidence: {}
