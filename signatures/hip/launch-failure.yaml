format: 1
title: a GPU kernel died while running
why: >-
  The GPU faulted or was reset, and a later call reported it. The line in the traceback is where that was noticed, and
  often not where it happened.
owner: rocm
component: hip
symptom: true
sources:
  - https://github.com/ROCm/TheRock/issues/2846
  - https://github.com/ROCm/TheRock/issues/4214
  - https://github.com/ROCm/pytorch/issues/2822
  - https://docs.rs/cubecl-hip-sys/latest/cubecl_hip_sys/constant.hipError_t_hipErrorLaunchFailure.html
evidence: {}
