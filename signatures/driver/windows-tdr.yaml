format: 1
title: Windows reset the GPU driver because a job took too long
why: >-
  Windows restarts a GPU that has not responded for two seconds, under WSL too. One long kernel, such as a large VAE
  decode, is enough, and so is a real hang.
owner: rocm
component: windows-driver
sources:
  - https://github.com/ROCm/TheRock/issues/2546
  - https://github.com/ROCm/legacy-rocm-build/issues/4119
  - https://github.com/ROCm/legacy-rocm-build/issues/4453
  - https://github.com/iperov/DeepFaceLab/issues/5399
  - https://github.com/iree-org/iree/pull/20516
evidence: {}
