format: 1
title: an old libstdc++, often conda's, is loaded in place of the system's
why: >-
  ROCm's libraries need a recent C++ runtime. Conda environments and some toolchains bring an older libstdc++.so.6,
  which the loader finds first.
owner: setup
component: setup
sources:
  - https://github.com/ROCm/AMDMIGraphX/issues/3405
  - https://github.com/lamikr/rocm_sdk_builder/issues/222
  - https://github.com/xorbitsai/xllamacpp/pull/51
  - https://github.com/easybuilders/easybuild-easyconfigs/pull/18277
  - https://github.com/microsoft/onnxruntime/pull/22527
evidence: {}
