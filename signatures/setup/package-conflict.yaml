format: 1
title: ROCm's packages conflict with what this system has or offers
why: >-
  AMD's packages need exact versions and are built for particular distribution releases. The distribution's own ROCm
  packages, an earlier install or the wrong repository gets in the way.
owner: setup
component: packaging
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/2378
  - https://github.com/ROCm/legacy-rocm-build/issues/860
  - https://github.com/ROCm/legacy-rocm-build/issues/1488
  - https://github.com/RadeonOpenCompute/ROCm_Documentation/issues/144
  - https://github.com/ROCm/rocm-install-on-linux/issues/583
evidence: {}
