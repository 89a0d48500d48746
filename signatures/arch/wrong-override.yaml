format: 1
title: HSA_OVERRIDE_GFX_VERSION has a value that does not suit your GPU
why: >-
  The variable makes ROCm load code meant for another chip, which can fault or hang on yours. A value that is not
  three numbers with dots, even an empty one, hides the GPU altogether.
owner: setup
component: arch
sources:
  - https://github.com/ROCm/ROCR-Runtime/issues/354
  - https://github.com/ROCm/rocm-systems/issues/3531
  - https://github.com/ROCm/rocm-systems/pull/5686
  - https://github.com/AUTOMATIC1111/stable-diffusion-webui/issues/15434
  - https://github.com/ace-step/ACE-Step-1.5/issues/658
evidence: {}
