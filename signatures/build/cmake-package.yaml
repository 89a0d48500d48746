format: 1
title: CMake cannot find a ROCm package
why: >-
  ROCm keeps its CMake files under a prefix of its own, where CMake does not look unless told to. If they are not
  there either, the development package is missing.
owner: setup
component: build
sources:
  - https://github.com/ROCm/rocSHMEM/issues/135
  - https://github.com/AMDResearch/intelliperf/issues/165
  - https://github.com/ROCm/ROCm-Device-Libs/issues/82
  - https://github.com/ROCm/hip/issues/955
  - https://github.com/ROCm/roctracer/pull/88
evidence: {}
