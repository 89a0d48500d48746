format: 1
title: the installed PyTorch is a CUDA or CPU build, not a ROCm one
why: >-
  PyPI's torch has no AMD support. Installing another package can bring it in over a ROCm build, and pip then keeps it
  even when given a ROCm index.
owner: setup
component: pytorch
sources:
  - https://github.com/Comfy-Org/ComfyUI/issues/2058
  - https://github.com/Comfy-Org/ComfyUI/issues/5122
  - https://github.com/Comfy-Org/ComfyUI/issues/8638
  - https://github.com/easydiffusion/easydiffusion/issues/1895
  - https://github.com/patientx-cfz/comfyui-rocm/issues/131
evidence: {}
