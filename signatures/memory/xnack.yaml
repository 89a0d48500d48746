format: 1
title: the program needs XNACK, which is off or not supported
why: >-
  Unified shared memory depends on XNACK, the GPU's ability to retry after a page fault. Without it, an ordinary host
  pointer faults on the GPU.
owner: setup
component: memory
parent: memory.access-fault
sources:
  - https://github.com/ROCm/aomp/pull/243
  - https://github.com/ROCm/llvm-project/pull/2345
  - https://github.com/kokkos/kokkos/issues/7727
  - https://github.com/kokkos/kokkos/pull/5435
  - https://github.com/kokkos/kokkos/pull/7567
evidence: {}
