format: 1
title: a cuBLAS or cuDNN call failed under ZLUDA
why: >-
  ZLUDA stands in for NVIDIA's libraries and covers only part of them. The program used a part that it lacks, usually
  cuDNN or cuBLASLt, or loaded NVIDIA's own DLL in place of ZLUDA's.
owner: setup
component: zluda
sources:
  - https://github.com/patientx/ComfyUI-Zluda
evidence: {}
