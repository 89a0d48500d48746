format: 1
title: the compiler does not accept a GPU target in the list
why: >-
  One of the gfx targets is unknown to this compiler, misspelt or empty. It often comes from the project's default
  list and is not your card at all.
owner: setup
component: build
sources:
  - https://github.com/rocm-arch/rocm-arch/issues/894
  - https://github.com/rocm-arch/rocm-arch/issues/873
  - https://github.com/ROCm/MIVisionX/pull/1165
  - https://github.com/bitsandbytes-foundation/bitsandbytes/pull/1966
  - https://github.com/ROCm/TheRock/issues/2962
evidence: {}
