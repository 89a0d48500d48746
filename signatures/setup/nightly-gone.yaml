format: 1
title: the pinned nightly build is no longer on the index
why: >-
  Nightly indexes drop old builds, and some have been retired. An installer or guide that pins one date stops working
  when that build goes.
owner: setup
component: packaging
sources:
  - https://github.com/ROCm/TheRock/blob/main/RELEASES.md
evidence: {}
