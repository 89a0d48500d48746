format: 1
title: libraries from different ROCm versions are loaded together
why: >-
  Wheels, /opt/rocm, conda and the distribution can each supply ROCm. A library from one copy was paired with a
  dependency from another, which lacks something that it needs.
owner: setup
component: setup
sources:
  - https://github.com/Looong01/pyg-rocm-build/issues/18
  - https://github.com/ROCm/TheRock/issues/474
  - https://github.com/ROCm/TheRock/issues/723
  - https://github.com/ROCm/rocm-libraries/issues/4547
  - https://github.com/kyuz0/amd-strix-halo-vllm-toolboxes/issues/21
evidence: {}
