format: 1
title: the program crashed in native code in the HIP runtime
why: >-
  The process died of a segmentation fault (on Windows, an access violation) instead of reporting an error. Usual
  reasons are a visible GPU that the build has no code for, or a runtime that does not match the driver.
owner: rocm
component: hip
symptom: true
sources:
  - https://github.com/ROCm/TheRock/issues/5543
evidence: {}
