format: 1
title: MIOpen cannot open or write its cache
why: >-
  MIOpen keeps tuning results and compiled kernels in files under your home folder. That fails if the folder is
  read-only, is on a network file system, or is used by many processes at once.
owner: setup
component: miopen
sources:
  - https://github.com/ROCm/tensorflow-upstream/issues/1419
  - https://github.com/Lumi-supercomputer/LUMI-AI-Guide/issues/81
  - https://github.com/pytorch/pytorch/issues/60477
  - https://github.com/pytorch/pytorch/pull/126942
  - https://github.com/ROCm/MIOpen/issues/2214
evidence: {}
