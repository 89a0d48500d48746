format: 1
title: two copies of LLVM are loaded in one process
why: >-
  ROCm's run-time compiler contains LLVM, as do Mesa, Triton and other libraries. When two copies share symbols they
  register the same options twice, and LLVM aborts.
owner: setup
component: setup
sources:
  - https://github.com/ROCm/llvm-project
evidence: {}
