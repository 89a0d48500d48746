format: 1
title: MIOpen cannot find headers that it needs to compile a kernel
why: >-
  Some kernels that MIOpen builds at run time include C++ or rocRAND headers. Wheels, slim containers and Windows
  machines often do not have them.
owner: rocm
component: miopen
parent: miopen.kernel-compile
sources:
  - https://github.com/pytorch/pytorch/issues/160141
  - https://github.com/ROCm/MIOpen/issues/2049
  - https://github.com/ROCm/TheRock/issues/2120
  - https://github.com/ROCm/TheRock/pull/3588
  - https://github.com/ROCm/legacy-rocm-build/issues/5941
evidence: {}
