format: 1
title: your glibc refuses an old ROCm library that asks for an executable stack
why: >-
  Some older ROCm libraries are marked as needing an executable stack. From 2.41, glibc no longer grants that to a
  library loaded at run time.
owner: setup
component: setup
sources:
  - https://github.com/ROCm/clr/issues/22
  - https://github.com/AUTOMATIC1111/stable-diffusion-webui/issues/17051
  - https://github.com/easydiffusion/easydiffusion/issues/1921
  - https://github.com/easydiffusion/easydiffusion/issues/1895
  - https://github.com/CarlGao4/Demucs-Gui/issues/151
evidence: {}
