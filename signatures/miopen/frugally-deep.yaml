format: 1
title: this MIOpen was built with an incompatible frugally-deep
why: >-
  MIOpen chooses solvers with small models that it reads through frugally-deep. From 0.16 that library expects another
  file format, so convolutions fail whatever their shape.
owner: setup
component: miopen
sources:
  - https://github.com/ROCm/MIOpen/issues/3588
  - https://github.com/ROCm/MIOpen/issues/3597
  - https://github.com/Dobiasd/frugally-deep/issues/450
  - https://github.com/ROCm/TheRock/pull/392
evidence: {}
